package tsume.web;

import java.util.List;
import java.util.Random;

/** Spoils texts as a failing disk, a chat program or a careless edit might. A seed always does the same harm. */
final class Damage {
    private static final List<String> SCRAPS = List.of(
            "|",
            "\\",
            "\\b",
            "\t",
            "\n",
            "\r",
            " ",
            "/",
            ",",
            "-",
            "=",
            "&",
            "\"",
            "'",
            "#",
            "x",
            "0",
            "1",
            "2",
            "-1",
            "31",
            "481",
            "999999999",
            "99999999999999",
            "9223372036854775808",
            "1e9",
            "NaN",
            "\0",
            "\uD83C",
            "🀄",
            "Ａ１",
            "사",
            "<b>",
            "A1",
            "AD16",
            "ZZ99",
            "A1-A1",
            " undo",
            " redo",
            " hint",
            " shuffle",
            " hint:",
            "&trap=1",
            "&gravity=1",
            "&dealer=uniform",
            "&practice=1",
            "aside/");

    private final Random random;

    Damage(long seed) {
        random = new Random(seed);
    }

    <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    String spoil(String text) {
        StringBuilder spoilt = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int from = random.nextInt(spoilt.length() + 1);
            int to = Math.min(spoilt.length(), from + random.nextInt(random.nextBoolean() ? 2 : 12));
            switch (random.nextInt(8)) {
                case 0 -> spoilt.delete(from, to);
                case 1 -> spoilt.setLength(from);
                case 2 -> spoilt.insert(to, spoilt.substring(from, to).repeat(pick(List.of(1, 2, 300))));
                case 3, 4 -> spoilt.replace(from, to, Integer.toString(random.nextInt(10)));
                default -> spoilt.replace(from, to, pick(SCRAPS));
            }
        }
        return spoilt.toString();
    }
}
