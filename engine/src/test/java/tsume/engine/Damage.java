package tsume.engine;

import java.util.List;
import java.util.Random;

/** Seeded harm to a good text: slips of the hand, cuts, repeats and stray characters. */
public final class Damage {
    private static final List<String> NOISE = List.of(
            "",
            "\n",
            "\r",
            "\t",
            " ",
            ",",
            ";",
            ":",
            "/",
            "#",
            "# ",
            "\"",
            "\"\"",
            "'",
            "-",
            ".",
            "x",
            "X",
            "A",
            "G",
            "0",
            "1",
            "9",
            "99999999999",
            "Title\n",
            ",,,\n",
            "제목",
            "緑",
            "🀄",
            "\uD83C",
            "\uDC04",
            "\uE000",
            "\u200D",
            "\uFE0F",
            "\u0301",
            "\uFEFF",
            "\u0000");

    private Damage() {}

    public static String to(List<String> goodTexts, long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(goodTexts.get(random.nextInt(goodTexts.size())));
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), at + random.nextInt(4));
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(at);
                case 1 -> text.insert(at, text.substring(random.nextInt(at + 1), end));
                default -> text.replace(at, end, NOISE.get(random.nextInt(NOISE.size())));
            }
        }
        return text.toString();
    }
}
