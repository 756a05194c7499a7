package tsume.engine.typed;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.BadInput;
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

    public static List<TypedLine> allOf(String text) {
        return allOf(text, Text.MAX_CHARACTERS);
    }

    /** Leaves out blank lines and the fences round code in a chat message, but not a spreadsheet's empty rows. */
    public static List<TypedLine> allOf(String text, int mostCharacters) {
        String plain = Text.plain(Text.limited(text, mostCharacters));
        List<String> texts = Text.split(plain.replace("\r\n", "\n"), "\r\n");
        if (texts.size() > MAX_LINES) {
            throw new BadInput(Problem.TOO_MANY_LINES, MAX_LINES);
        }
        List<TypedLine> lines = new ArrayList<>();
        int number = 0;
        for (String line : texts) {
            number++;
            Text.limited(line, Text.MAX_CHARACTERS);
            for (int i = 0; i < line.length(); i++) {
                if (Character.isISOControl(line.charAt(i)) && line.charAt(i) != '\t') {
                    throw new BadInput(Problem.NOT_TEXT, number);
                }
            }
            if (!isBlank(line) && !line.startsWith("```")) {
                lines.add(new TypedLine(number, line));
            }
        }
        return lines;
    }

    /** The rows that slashes join. */
    public List<TypedLine> rows() {
        List<TypedLine> rows = new ArrayList<>();
        for (String row : cutOutsideQuotes("/")) {
            if (!isBlank(row)) {
                rows.add(new TypedLine(number, row));
            }
        }
        return rows;
    }

    /** The spreadsheet cells, empty ones included. A line with no comma, semicolon or tab is one. */
    public List<String> fields() {
        return csv(SEPARATORS);
    }

    /** What spaces set apart too. A quoted token may hold any separator. */
    public List<String> tokens() {
        List<String> tokens = csv(SEPARATORS + " ");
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

    public boolean isComment() {
        return fields().get(0).startsWith("#");
    }

    private static boolean isBlank(String text) {
        return text.trim().isEmpty() && text.indexOf('\t') < 0;
    }

    private List<String> csv(String separators) {
        List<String> pieces = cutOutsideQuotes(separators);
        if (pieces.size() > MAX_FIELDS) {
            throw new BadInput(Problem.TOO_MANY_FIELDS, number, MAX_FIELDS);
        }
        pieces.replaceAll(String::trim);
        return text.indexOf(QUOTE) < 0 ? pieces : unquoted(pieces);
    }

    /** The CSV reader takes one separator and no spaces round a quote, so it is given the line in that form. */
    private List<String> unquoted(List<String> pieces) {
        boolean comment = false;
        for (String piece : pieces) {
            if (!comment && piece.indexOf(QUOTE) == 0 && closingQuote(piece, 0) < 0) {
                throw new BadInput(Problem.OPEN_QUOTE, number);
            }
            comment |= (" " + piece).contains(" #");
        }
        String[] read = CsvReader.builder()
                .fieldSeparator('\u0000')
                .skipEmptyLines(false)
                .allowExtraCharsAfterClosingQuote(true)
                .ofSingleCsvRecord(StringArrayHandler.of(), Text.join("\u0000", pieces) + "\n");
        List<String> fields = new ArrayList<>(Arrays.asList(read));
        fields.replaceAll(String::trim);
        return fields;
    }

    private List<String> cutOutsideQuotes(String marks) {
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
