package tsume.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;

/** A line as a person or a spreadsheet wrote it, numbered as their editor shows it. Every reader starts from these. */
public record TypedLine(int number, String text) {
    public static final int MAX_LINES = 100_000;
    public static final int MAX_TITLE_LINES = 6;

    /** As many as a spreadsheet has columns. */
    public static final int MAX_FIELDS = 16_384;

    private static final String SEPARATORS = ",;\t";
    private static final char QUOTE = '"';
    private static final String FENCE = "```";

    /** What may follow an opening fence. Anything else there is text. */
    private static final String LANGUAGES =
            " text txt plain plaintext csv tsv json python py c cpp java js markdown md console sh bash yaml tws ";

    public static List<TypedLine> allOf(String text) {
        return allOf(text, Text.MAX_CHARACTERS);
    }

    /** Leaves out blank lines and the backticks round code in a chat message, but not a spreadsheet's empty rows. */
    public static List<TypedLine> allOf(String text, int mostCharacters) {
        List<String> texts = linesOf(Text.limited(text, mostCharacters));
        if (texts.size() > MAX_LINES) {
            throw new BadInput(Problem.TOO_MANY_LINES, MAX_LINES);
        }
        List<TypedLine> lines = new ArrayList<>();
        for (String typed : texts) {
            String line = Text.limited(Text.plain(typed), Text.MAX_CHARACTERS);
            for (int i = 0; i < line.length(); i++) {
                if (Character.isISOControl(line.charAt(i)) && line.charAt(i) != '\t') {
                    throw new BadInput(Problem.NOT_TEXT, lines.size() + 1);
                }
            }
            lines.add(new TypedLine(lines.size() + 1, unfenced(line)));
        }
        lines.removeIf(TypedLine::isBlank);
        return lines;
    }

    static TypedLine ofFields(int number, List<String> fields) {
        List<String> quoted = new ArrayList<>(fields);
        quoted.replaceAll(TypedLine::quoted);
        return new TypedLine(number, Text.join(",", quoted));
    }

    public static String quoted(String field) {
        return QUOTE + field.replace("\"", "\"\"") + QUOTE;
    }

    /** One note for them all, where a comment cannot be taken for anything else. */
    public static void noteComments(List<TypedLine> lines, Predicate<TypedLine> commented, Notes notes) {
        List<Integer> numbers = new ArrayList<>();
        for (TypedLine line : lines) {
            if (commented.test(line)) {
                numbers.add(line.number);
            }
        }
        if (!numbers.isEmpty()) {
            notes.add(Note.Kind.COMMENTS, Text.join(", ", numbers));
        }
    }

    public void noteAsTitle(Notes notes) {
        if (!isBare()) {
            notes.add(Note.Kind.TITLE, number, Text.trimmed(text, SEPARATORS + " \""));
        }
    }

    /** The rows that slashes join. */
    public List<TypedLine> rows() {
        List<TypedLine> rows = new ArrayList<>();
        cut("/").forEach(row -> rows.add(new TypedLine(number, row)));
        rows.removeIf(TypedLine::isBlank);
        return rows;
    }

    /** The spreadsheet cells, empty ones included. A line with no comma, semicolon or tab is one. */
    public List<String> fields() {
        return split(SEPARATORS);
    }

    /** What spaces set apart too. A quoted token may hold any separator. */
    public List<String> tokens() {
        List<String> tokens = split(SEPARATORS + " ");
        tokens.removeIf(String::isEmpty);
        return tokens;
    }

    /** The fields before any comment, for the formats in which no name holds a quote or starts with {@code #}. */
    public List<String> uncommentedFields() {
        List<String> fields = new ArrayList<>();
        for (String quoted : fields()) {
            String field = quoted.replace(QUOTE, ' ');
            int comment = (" " + field).indexOf(" #");
            fields.add((comment < 0 ? field : field.substring(0, comment)).trim());
            if (comment >= 0) {
                break;
            }
        }
        return fields;
    }

    /** The words of {@link #uncommentedFields}, however a spreadsheet spread them over its cells. */
    public List<String> words() {
        return Text.words(Text.join(" ", uncommentedFields()));
    }

    /** Whether it is a spreadsheet's empty row. */
    public boolean isBare() {
        return Text.join("", fields()).isEmpty();
    }

    public boolean isBlank() {
        return text.trim().isEmpty() && text.indexOf('\t') < 0;
    }

    /** Whether {@link #uncommentedFields} leaves anything out. */
    public boolean hasComment() {
        return text.indexOf('#') >= 0 && (" " + Text.join(" ", fields()).replace(QUOTE, ' ')).contains(" #");
    }

    /** The rest of the line from a {@code #} that stands alone, for the formats in which names may hold one. */
    public String comment() {
        int last = Text.trimmed("." + text, SEPARATORS + " ").length() - 2;
        for (int i = 0; i < text.length(); i++) {
            char before = i == 0 ? ' ' : text.charAt(i - 1);
            if (before == ' ' || SEPARATORS.indexOf(before) >= 0) {
                boolean lone = i == last && before == ' ' && text.charAt(i) == '#';
                if (lone || text.startsWith("# ", i) || text.startsWith("\"# ", i)) {
                    return text.substring(i);
                }
                i = text.charAt(i) == QUOTE ? Math.max(i, closingQuote(text, i)) : i;
            }
        }
        return "";
    }

    /** Without its {@link #comment}. It is blank if nothing else was there. */
    public TypedLine uncommented() {
        String rest = text.substring(0, text.length() - comment().length());
        return new TypedLine(
                number,
                rest.equals(text) || !Text.trimmed(rest, SEPARATORS + " ").isEmpty() ? rest : "");
    }

    /**
     * What follows the first of these marks, with its own punctuation. Only a spreadsheet's quotes and padding and a
     * comment are left out, and {@code #2} is no comment.
     */
    public String valueAsTypedIn(String wholeText, String marks) {
        String padding = SEPARATORS + " \u3000\uFEFF";
        String typed = Text.trimmed(unfenced(linesOf(wholeText).get(number - 1)), padding);
        if (typed.indexOf(QUOTE) == 0) {
            typed = Text.join(" ", new TypedLine(number, typed).fields());
        }
        String value = Text.trimmed(
                (typed + " ").substring(Text.split(typed, marks).get(0).length() + 1), padding);
        int end = value.indexOf(QUOTE) == 0 ? closingQuote(value, 0) : -1;
        if (end > 0 && new TypedLine(number, value.substring(end + 1)).words().isEmpty()) {
            return value.substring(1, end).replace("\"\"", "\"").replace('\t', ' ');
        }
        StringBuilder kept = new StringBuilder();
        for (String word : Text.words(value, " \t")) {
            String plain = Text.plain(word) + " ";
            if (plain.charAt(0) == '#' && Text.digits(plain.substring(1, 2)) < 0) {
                break;
            }
            kept.append(word).append(' ');
        }
        return Text.trimmed(kept.toString(), padding);
    }

    /** Just as they were typed, blank ones included. */
    public static List<String> linesOf(String text) {
        return Text.split(text.replace("\r\n", "\n"), "\r\n\u0085\u2028\u2029\u000B");
    }

    private static String unfenced(String line) {
        String marked = line.trim();
        if (!marked.startsWith(FENCE) && !marked.endsWith(FENCE) && !(marked.startsWith("`") && marked.endsWith("`"))) {
            return line;
        }
        String code = Text.trimmed(line, "` ");
        return marked.startsWith(FENCE) && LANGUAGES.contains(" " + code + " ") ? "" : code;
    }

    /** The cells between any of these separators, without their quotes. */
    List<String> split(String separators) {
        List<String> pieces = cut(separators);
        if (pieces.size() > MAX_FIELDS) {
            throw new BadInput(Problem.TOO_MANY_FIELDS, number, MAX_FIELDS);
        }
        pieces.replaceAll(String::trim);
        return text.indexOf(QUOTE) < 0 ? pieces : unquoted(pieces);
    }

    /** A quote that a comment leaves open is part of the comment. */
    private List<String> unquoted(List<String> pieces) {
        List<String> fields = new ArrayList<>();
        boolean comment = false;
        for (String piece : pieces) {
            boolean quoted = piece.indexOf(QUOTE) == 0;
            int end = quoted ? closingQuote(piece, 0) : -1;
            if (quoted && end < 0 && !comment) {
                throw new BadInput(Problem.OPEN_QUOTE, number);
            }
            fields.add(
                    end < 0
                            ? piece
                            : (piece.substring(1, end).replace("\"\"", "\"") + piece.substring(end + 1)).trim());
            comment |= (" " + piece).contains(" #");
        }
        return fields;
    }

    /** The pieces between any of these marks, where they stand outside quotes. */
    public List<String> cut(String marks) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == QUOTE && (i == 0 || (SEPARATORS + " /").indexOf(text.charAt(i - 1)) >= 0)) {
                i = Math.max(i, closingQuote(text, i));
            } else if (marks.indexOf(text.charAt(i)) >= 0) {
                pieces.add(text.substring(start, i));
                start = i + 1;
            }
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    /** Two quotes in a row stand for one. */
    private static int closingQuote(String text, int opening) {
        int quote = text.indexOf(QUOTE, opening + 1);
        while (quote >= 0 && quote + 1 < text.length() && text.charAt(quote + 1) == QUOTE) {
            quote = text.indexOf(QUOTE, quote + 2);
        }
        return quote;
    }
}
