package tsume.engine.typed;

import java.util.HashSet;
import java.util.Set;

/** The families of letters, which tell a line of words from a row of names. */
public enum Script {
    NONE(Integer.MAX_VALUE),
    CAPITALS(3),
    SMALL_LETTERS(3),
    HANGUL(2),
    KANA_OR_KANJI(2);

    private final int shortestWord;

    Script(int shortestWord) {
        this.shortestWord = shortestWord;
    }

    /** Whether a text has a word in a script that none of the names uses. */
    public static boolean hasWord(String text, Iterable<String> names) {
        Set<Script> used = new HashSet<>();
        for (String name : names) {
            for (int i = 0; i < name.length(); i++) {
                used.add(of(name.charAt(i)));
            }
        }
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            Script script = of(text.charAt(i));
            run = i > 0 && script == of(text.charAt(i - 1)) ? run + 1 : 1;
            if (run >= script.shortestWord && !used.contains(script)) {
                return true;
            }
        }
        return false;
    }

    private static Script of(char c) {
        if (c >= 'A' && c <= 'Z') {
            return CAPITALS;
        }
        if (c >= 'a' && c <= 'z') {
            return SMALL_LETTERS;
        }
        if ((c >= '가' && c <= '힣') || (c >= '\u1100' && c <= '\u11FF')) {
            return HANGUL;
        }
        return c >= 'ぁ' && c <= '\u9FFF' ? KANA_OR_KANJI : NONE;
    }
}
