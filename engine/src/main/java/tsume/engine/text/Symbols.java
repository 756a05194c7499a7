package tsume.engine.text;

import java.util.ArrayList;
import java.util.List;

/** The characters that a reader sees. TeaVM has no {@code BreakIterator}, and the one in Java 17 splits emoji. */
public final class Symbols {
    private static final int JOINER = 0x200D;

    private Symbols() {}

    /** An emoji with its modifiers, a flag or a letter with its accents is one. */
    public static List<String> of(String word) {
        List<String> symbols = new ArrayList<>();
        int start = 0;
        int previous = 0;
        for (int i = 0; i < word.length(); i += Character.charCount(previous)) {
            int point = word.codePointAt(i);
            boolean flag = isFlagHalf(point) && isFlagHalf(previous) && i == start + 2;
            if (i > 0 && previous != JOINER && !flag && !modifiesPrevious(point)) {
                symbols.add(word.substring(start, i));
                start = i;
            }
            previous = point;
        }
        if (!word.isEmpty()) {
            symbols.add(word.substring(start));
        }
        return symbols;
    }

    /** What makes two names the same. Keyboards differ in whether they add the unseen mark of an emoji's style. */
    public static String identity(String name) {
        return name.replace("\uFE0E", "").replace("\uFE0F", "");
    }

    private static boolean isFlagHalf(int point) {
        return point >= 0x1F1E6 && point <= 0x1F1FF;
    }

    private static boolean modifiesPrevious(int point) {
        boolean accent = point >= 0x300 && point <= 0x36F;
        boolean voicing = point == 0x3099 || point == 0x309A || point == 0xFF9E || point == 0xFF9F;
        boolean hangulVowelOrFinal = point >= 0x1160 && point <= 0x11FF;
        boolean variant = (point >= 0xFE00 && point <= 0xFE0F) || (point >= 0xE0020 && point <= 0xE01EF);
        boolean skinTone = point >= 0x1F3FB && point <= 0x1F3FF;
        return accent || voicing || hangulVowelOrFinal || variant || skinTone || point == 0x20E3 || point == JOINER;
    }
}
