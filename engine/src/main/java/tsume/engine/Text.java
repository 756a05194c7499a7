package tsume.engine;

import java.util.ArrayList;
import java.util.List;

/** Reading and writing short texts without regular expressions, which would add much to the site's download. */
public final class Text {
    /** For one line, board, position, definition or value in an address. */
    public static final int MAX_CHARACTERS = 100_000;

    private static final char FULL_WIDTH_OFFSET = '！' - '!';

    private Text() {}

    /** The pieces between any of the separators, empty ones included. */
    public static List<String> split(String text, String separators) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || separators.indexOf(text.charAt(i)) >= 0) {
                pieces.add(text.substring(start, i));
                start = i + 1;
            }
        }
        return pieces;
    }

    public static List<String> words(String text) {
        return words(text, " \t\r\n");
    }

    /** The pieces between any of the separators, without the empty ones. */
    public static List<String> words(String text, String separators) {
        List<String> words = split(text, separators);
        words.removeIf(String::isEmpty);
        return words;
    }

    /** Without any of these marks at either end. */
    public static String trimmed(String text, String marks) {
        int start = 0;
        int end = text.length();
        while (end > 0 && marks.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        while (start < end && marks.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        return text.substring(start, end);
    }

    public static String join(String separator, List<?> items) {
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            joined.append(i == 0 ? "" : separator).append(items.get(i));
        }
        return joined.toString();
    }

    /** Undoes what input methods and word processors do to typing: full-width forms, odd spaces, curly quotes. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\uFEFF', '\u200B', '\u200E', '\u200F', '\u2060' -> {}
                case '\u3000', '\u00A0', '\u2002', '\u2003', '\u2007', '\u2009', '\u202F', '\f' -> plain.append(' ');
                case '\u0085', '\u2028', '\u2029', '\u000B' -> plain.append('\n');
                case '’', '‘', '′', '´', 'ʼ' -> plain.append('\'');
                case '“', '”' -> plain.append('"');
                case '–', '—', '−' -> plain.append('-');
                case '·', '・', '･', '。' -> plain.append('.');
                case '…' -> plain.append("...");
                case '、' -> plain.append(',');
                default -> plain.append(c >= '！' && c <= '～' ? (char) (c - FULL_WIDTH_OFFSET) : c);
            }
        }
        return plain.toString();
    }

    public static String limited(String text, int mostCharacters) {
        if (text.length() > mostCharacters) {
            throw new BadInput(Problem.TOO_LONG, text.length(), mostCharacters);
        }
        return text;
    }

    /** The value of up to nine ASCII digits, or -1 for any other text. */
    public static int digits(String text) {
        if (text.isEmpty() || text.length() > 9) {
            return -1;
        }
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value;
    }

    /** The whole number that {@code 7}, {@code 07}, {@code 7.0} or {@code 7e+00} stands for, or else -1. */
    public static int value(String text) {
        int mark = Math.max(text.indexOf("e+"), text.indexOf("E+"));
        int shift = mark < 0 ? 0 : digits(text.substring(mark + 2));
        List<String> halves = split(mark < 0 ? text : text.substring(0, mark), ".");
        if (shift < 0 || shift > 9 || halves.size() > 2 || halves.get(0).isEmpty()) {
            return -1;
        }
        String figures = join("", halves) + "0".repeat(shift);
        int point = halves.get(0).length() + shift;
        return words(figures.substring(point), "0").isEmpty() ? digits(figures.substring(0, point)) : -1;
    }

    /** A whole number from {@code least}, which must not be negative, to {@code most}. */
    public static int number(String text, int least, int most) {
        int value = digits(plain(text).trim());
        if (value < least || value > most) {
            throw new BadInput(Problem.BAD_NUMBER, text, least, most);
        }
        return value;
    }

    /** How users write a constant: {@code LAST_TWO} is {@code last-two}. */
    public static String keyword(Enum<?> constant) {
        StringBuilder keyword = new StringBuilder(constant.name());
        for (int i = 0; i < keyword.length(); i++) {
            char c = keyword.charAt(i);
            keyword.setCharAt(i, c == '_' ? '-' : Character.toLowerCase(c));
        }
        return keyword.toString();
    }

    /** The constant with this {@link #keyword}, in either case. */
    public static <E extends Enum<E>> E choice(String text, E[] choices) {
        String wanted = plain(text).trim();
        List<String> keywords = new ArrayList<>();
        for (E choice : choices) {
            if (keyword(choice).equalsIgnoreCase(wanted)) {
                return choice;
            }
            keywords.add(keyword(choice));
        }
        throw BadInput.ofChoice(text, keywords);
    }
}
