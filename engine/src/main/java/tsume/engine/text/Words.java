package tsume.engine.text;

/** Finds words in a text: three Latin letters of one case in a row, or two of Hangul, or of kana and kanji. */
public final class Words {
    private static final int CAPITALS = 1;
    private static final int SMALL_LETTERS = 2;
    private static final int HANGUL = 4;
    private static final int KANA_OR_KANJI = 8;

    private int used;

    /** @param text its alphabets count as used */
    public Words(String text) {
        for (int i = 0; i < text.length(); i++) {
            used |= alphabet(text.charAt(i));
        }
    }

    public static boolean areIn(String text) {
        return new Words("").lackAlphabetOf(text);
    }

    /** Whether a text has a word in an alphabet that these do not use. */
    public boolean lackAlphabetOf(String text) {
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            int alphabet = alphabet(text.charAt(i)) & ~used;
            run = i > 0 && alphabet == alphabet(text.charAt(i - 1)) ? run + 1 : 1;
            if (alphabet != 0 && run >= (alphabet < HANGUL ? 3 : 2)) {
                return true;
            }
        }
        return false;
    }

    private static int alphabet(char c) {
        if ((c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z')) {
            return c <= 'Z' ? CAPITALS : SMALL_LETTERS;
        }
        if ((c >= '가' && c <= '힣') || (c >= '\u1100' && c <= '\u11FF')) {
            return HANGUL;
        }
        return c >= 'ぁ' && c <= '\u9FFF' ? KANA_OR_KANJI : 0;
    }
}
