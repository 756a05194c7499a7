package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** What definitions and positions share in how they are typed. */
final class Symbols {
    static final String DELIMITERS = ",;\t";

    private static final char JOINER = '\u200D';

    private Symbols() {}

    /** Phones turn three dots into an ellipsis, and spreadsheets add quotes, which no name may hold. */
    static String plain(String text) {
        return Text.plain(text)
                .replace("…", "...")
                .replace("\"", "")
                .replace("\u200B", "")
                .replace('·', Position.BLANK)
                .replace('・', Position.BLANK)
                .replace('。', Position.BLANK)
                .replace('、', ',');
    }

    /** The characters that a reader sees: an emoji with its modifiers is one. */
    static List<String> of(String word) {
        List<String> symbols = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= word.length(); i++) {
            if (i == word.length() || !continues(word, i)) {
                symbols.add(word.substring(start, i));
                start = i;
            }
        }
        return symbols;
    }

    /** A name holds letters, digits and the symbols of any script, and of ASCII's marks only those given. */
    static void checkName(int line, String name, String marks) {
        boolean allowed = !name.isEmpty() && name.length() <= FlatFormat.MAX_NAME_LENGTH;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c > '\u00A0';
            allowed &= letter || (c >= '0' && c <= '9') || c == '_' || marks.indexOf(c) >= 0;
        }
        if (!allowed) {
            throw new BadInput(Problem.DEFINITION_NAME, line, name, FlatFormat.MAX_NAME_LENGTH);
        }
    }

    private static boolean continues(String word, int i) {
        char c = word.charAt(i);
        boolean skinTone = c == '\uD83C' && i + 1 < word.length() && word.charAt(i + 1) >= '\uDFFB';
        boolean accent = (c >= '\u0300' && c <= '\u036F') || c == '\u3099' || c == '\u309A';
        boolean hangulTail = c >= '\u1160' && c <= '\u11FF';
        boolean emojiPart = c == '\uFE0E' || c == '\uFE0F' || c == '\u20E3' || c == JOINER;
        return Character.isLowSurrogate(c)
                || skinTone
                || accent
                || hangulTail
                || emojiPart
                || word.charAt(i - 1) == JOINER;
    }
}
