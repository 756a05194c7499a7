package tsume.engine.text;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;

/** Rewrites the rows of JSON, Python, NumPy, MATLAB or C as plain lines. */
public final class BracketedRows {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String GAPS = " \t\n,;";

    private final List<TypedLine> lines;
    private final String text;
    private final List<TypedLine> rows = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    private int at;
    private int line;

    private BracketedRows(List<TypedLine> lines) {
        this.lines = lines;
        List<String> code = new ArrayList<>();
        lines.forEach(typed -> code.add(typed.text().substring(0, commentAt(typed))));
        text = Text.join("\n", code);
    }

    /** Text that has no such rows comes back as it is. */
    public static List<TypedLine> in(List<TypedLine> lines, Notes notes) {
        BracketedRows reader = new BracketedRows(lines);
        if (!reader.findFirstBracket()) {
            return lines;
        }
        String before = reader.text.substring(0, reader.at);
        reader.readRows(notes);
        String after = reader.text.substring(reader.at);
        reader.require(isBalanced(before + after)
                && Text.split(after.replace("[]", ""), "[{").size() == 1);
        for (String code : List.of(Text.trimmed(before, GAPS), Text.trimmed(after, GAPS + CLOSERS))) {
            if (!code.isEmpty()) {
                reader.require(Words.areIn(code) || Text.split(code, "=(:>").size() > 1);
                notes.add(Note.Kind.CODE, code);
            }
        }
        TypedLine.noteComments(lines, typed -> commentAt(typed) < typed.text().length(), notes);
        return reader.rows;
    }

    /** Whether each square or curly bracket has its partner. */
    public static boolean isBalanced(String text) {
        return Text.split(text, "[{").size() == Text.split(text, "]}").size();
    }

    private static int commentAt(TypedLine line) {
        return Math.min((" " + line.text() + " #").indexOf(" #"), (line.text() + "//").indexOf("//"));
    }

    /** Brackets can name tiles too, so these must start a line or a value, hold a list, and close at the text's end. */
    private boolean findFirstBracket() {
        String ended = Text.trimmed(text, GAPS);
        boolean object = text.contains("\":") || text.contains("':");
        char previous = '\n';
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            String follows = c == '[' ? "\n=(:" : object ? "" : c == '{' ? "\n=]" : c == '(' ? "\n=" : "";
            if (follows.indexOf(previous) >= 0) {
                String first = Text.split(text.substring(at + 1), CLOSERS).get(0);
                return Text.split(first, " \t,;\"'[{").size() > 1
                        && CLOSERS.indexOf(ended.charAt(ended.length() - 1)) >= 0;
            }
            line += c == '\n' ? 1 : 0;
            previous = c == ' ' || c == '\t' ? previous : c;
        }
        return false;
    }

    /** One list of rows, or several rows with no list round them, or one list that holds a row on each line. */
    private void readRows(Notes notes) {
        int rowDepth = opensAfterGap(at + 1) ? 2 : 1;
        boolean lone = text.lastIndexOf(text.charAt(at)) == at;
        StringBuilder open = new StringBuilder();
        boolean cellDue = false;
        while (open.length() > 0 || rows.isEmpty() || (rowDepth == 1 && opensAfterGap(at))) {
            require(at < text.length());
            char c = text.charAt(at++);
            if (OPENERS.indexOf(c) >= 0) {
                open.append(CLOSERS.charAt(OPENERS.indexOf(c)));
                require(open.length() <= rowDepth);
                cellDue = open.length() == rowDepth;
            } else if (CLOSERS.indexOf(c) >= 0) {
                require(open.length() > 0 && open.charAt(open.length() - 1) == c);
                require(open.length() < rowDepth || !cells.isEmpty() || (lone && !rows.isEmpty()));
                open.setLength(open.length() - 1);
                endRow();
            } else if (GAPS.indexOf(c) < 0) {
                require(open.length() == rowDepth);
                String cell = cellFrom(c);
                if (lone && (c == '"' || c == '\'') && Symbols.of(cell).size() > 1) {
                    notes.add(Note.Kind.WHOLE_ROWS);
                    endRow();
                    rows.add(new TypedLine(lines.get(line).number(), cell));
                } else {
                    cells.add(cell);
                }
                cellDue = false;
            } else if (c == ',' && open.length() == rowDepth) {
                require(!cellDue);
                cellDue = true;
            } else if (c == ';' || (c == '\n' && lone)) {
                require(rowDepth == 1 || cells.isEmpty());
                endRow();
            }
            line += c == '\n' ? 1 : 0;
        }
    }

    private boolean opensAfterGap(int from) {
        int next = from;
        while (next < text.length() && GAPS.indexOf(text.charAt(next)) >= 0) {
            next++;
        }
        return next < text.length() && OPENERS.indexOf(text.charAt(next)) >= 0;
    }

    private String cellFrom(char first) {
        boolean quoted = first == '"' || first == '\'';
        String ends = quoted ? first + "\n" : GAPS + OPENERS + CLOSERS + "\"'";
        StringBuilder cell = new StringBuilder(quoted ? "" : String.valueOf(first));
        while (at < text.length() && ends.indexOf(text.charAt(at)) < 0) {
            char c = text.charAt(at++);
            cell.append(c == '\\' && quoted ? escaped() : c);
        }
        require(!quoted || text.startsWith(String.valueOf(first), at++));
        String name = Text.plain(cell.toString()).trim();
        return name.isEmpty() || (!quoted && (name.equals("null") || name.equals("None"))) ? "." : name;
    }

    private char escaped() {
        require(at < text.length() && "u\\/\"'".indexOf(text.charAt(at)) >= 0);
        int code = text.charAt(at++);
        for (int digits = code == 'u' ? 4 : 0; digits > 0; digits--) {
            int digit = at < text.length() ? "0123456789abcdef".indexOf(Character.toLowerCase(text.charAt(at++))) : -1;
            require(digit >= 0);
            code = (code << 4 | digit) & 0xFFFF;
        }
        require(!Character.isISOControl((char) code));
        return (char) code;
    }

    private void endRow() {
        if (!cells.isEmpty()) {
            rows.add(TypedLine.ofFields(lines.get(line).number(), cells));
            cells.clear();
        }
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new BadInput(Problem.BRACKETS, lines.get(line).number());
        }
    }
}
