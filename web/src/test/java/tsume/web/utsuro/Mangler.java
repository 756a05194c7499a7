package tsume.web.utsuro;

import java.util.List;
import java.util.Random;

/** Damages text as slips, cut links and failing storage do. One seed gives the same damage every time. */
public final class Mangler {
    private static final List<String> SCRAPS = List.of(
            "",
            "0",
            "1",
            "9",
            "-1",
            "2147483648",
            "99999999999999",
            "1e3",
            "NaN",
            ",",
            ",,",
            ".",
            "............",
            "x",
            "G",
            "k",
            "緑",
            "NW'",
            "|",
            "\\",
            "\"",
            "'",
            "’",
            " ",
            "\n",
            "\t",
            "\0",
            "\uD83D",
            "😀",
            "１",
            "&",
            "=",
            "#",
            "/",
            ":",
            ";",
            "%",
            "+",
            "@",
            "=1+1",
            "<b>");

    private final Random random;

    public Mangler(long seed) {
        random = new Random(seed);
    }

    public <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    public String mangle(String text) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + pick(List.of(0, 1, 1, 3, 20)));
        String middle = random.nextInt(5) == 0 ? text.substring(from, to).repeat(pick(List.of(2, 300))) : pick(SCRAPS);
        String mangled = text.substring(0, from) + middle + text.substring(to);
        return random.nextInt(4) == 0 ? mangle(mangled) : mangled;
    }

    /** The {@code name=value} items, with one value damaged. */
    public String[] mangleOne(List<String> items) {
        String[] mangled = items.toArray(String[]::new);
        int index = random.nextInt(mangled.length);
        int value = mangled[index].indexOf('=') + 1;
        mangled[index] = mangled[index].substring(0, value) + mangle(mangled[index].substring(value));
        return mangled;
    }
}
