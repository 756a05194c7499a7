package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** Cuts the text of a board into rows of cell tokens, without asking what the tokens mean. */
final class BoardTokens {
    private static final String FIELD_SEPARATORS = "\t,;";
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private BoardTokens() {}

    static List<List<String>> read(String text) {
        List<String> lines = rowTexts(Text.plain(text));
        boolean fields = false;
        boolean words = false;
        for (String line : lines) {
            fields |= Text.split(line, FIELD_SEPARATORS).size() > 1;
            words |= line.trim().indexOf(' ') >= 0 || line.trim().startsWith("\"");
        }
        List<List<String>> rows = new ArrayList<>();
        for (String line : lines) {
            List<String> row = fields ? Text.split(line, FIELD_SEPARATORS) : words ? Text.words(line) : packed(line);
            row.replaceAll(token -> unquoted(token.trim()));
            rows.add(row);
        }
        // A spreadsheet saves the unused rows below a table as bare separators.
        while (!rows.isEmpty() && Text.join("", rows.get(rows.size() - 1)).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        if (isLabelled(rows)) {
            rows.remove(0);
            rows.forEach(row -> row.remove(0));
        }
        requireOneStyle(rows);
        requireNoPaddedTitle(rows);
        return rows;
    }

    /** A spreadsheet pads a title with empty fields, and it would pass for a row with one tile that has no twin. */
    private static void requireNoPaddedTitle(List<List<String>> rows) {
        if (rows.size() < 2 || rows.get(0).size() < 2) {
            return;
        }
        String first = rows.get(0).get(0);
        boolean title = first.equals(Text.join("", rows.get(0)))
                && packed(first).size() > 1
                && Text.digits(first) < 0
                && !NamedBoard.EMPTY_CELLS.contains(first);
        for (int y = 1; y < rows.size() && title; y++) {
            title = !rows.get(y).contains(first);
        }
        if (title) {
            throw new BadInput(Problem.UNSEPARATED_ROW, 1, first);
        }
    }

    /** Whether column letters stand above the board and row numbers beside it, as the command line prints them. */
    private static boolean isLabelled(List<List<String>> rows) {
        if (rows.size() < 2) {
            return false;
        }
        List<String> letters = new ArrayList<>();
        for (int column = 1; column < rows.get(1).size(); column++) {
            letters.add(Cell.columnName(column));
        }
        List<String> header = rows.get(0);
        boolean emptyCorner = header.size() > 2 && header.get(0).isEmpty();
        boolean labelled = !letters.isEmpty()
                && header.subList(emptyCorner ? 1 : 0, header.size()).equals(letters);
        for (int y = 1; y < rows.size() && labelled; y++) {
            labelled = rows.get(y).indexOf(Integer.toString(y)) == 0;
        }
        return labelled;
    }

    private static List<String> rowTexts(String text) {
        List<String> rows = new ArrayList<>();
        List<String> lines = Text.split(text, "\r\n");
        // Where # also names a tile, skipping the rows that start with one would change the board unseen.
        boolean hashIsTile = false;
        for (String line : lines) {
            hashIsTile |= !isComment(line) && Text.words(line).indexOf("#") > 0;
        }
        for (String line : lines) {
            if (hashIsTile || !isComment(line)) {
                rows.addAll(Text.split(line, "/"));
            }
        }
        rows.removeIf(row -> row.trim().isEmpty() && row.indexOf('\t') < 0);
        return rows;
    }

    private static boolean isComment(String line) {
        return line.trim().startsWith("# ");
    }

    private static void requireOneStyle(List<List<String>> rows) {
        int widest = 0;
        for (List<String> row : rows) {
            widest = Math.max(widest, row.size());
        }
        for (int y = 0; y < rows.size() && widest > 1; y++) {
            List<String> row = rows.get(y);
            if (row.size() == 1 && row.get(0).length() > 1) {
                throw new BadInput(Problem.UNSEPARATED_ROW, y + 1, row.get(0));
            }
        }
    }

    /** One token a character, keeping together the code points that draw as one emoji or accented letter. */
    private static List<String> packed(String line) {
        String row = line.trim();
        List<String> cells = new ArrayList<>();
        int start = 0;
        int previous = 0;
        for (int i = 0; i < row.length(); i += Character.charCount(previous)) {
            int point = row.codePointAt(i);
            if (i > 0 && previous != ZERO_WIDTH_JOINER && !modifiesPrevious(point)) {
                cells.add(row.substring(start, i));
                start = i;
            }
            previous = point;
        }
        cells.add(row.substring(start));
        return cells;
    }

    private static boolean modifiesPrevious(int point) {
        boolean accent = (point >= 0x300 && point <= 0x36F) || point == 0x3099 || point == 0x309A;
        boolean hangulVowelOrFinal = point >= 0x1160 && point <= 0x11FF;
        boolean emojiStyle = point == 0xFE0E || point == 0xFE0F || point == 0x20E3;
        boolean skinTone = point >= 0x1F3FB && point <= 0x1F3FF;
        return accent || hangulVowelOrFinal || emojiStyle || skinTone || point == ZERO_WIDTH_JOINER;
    }

    private static String unquoted(String token) {
        boolean quoted = token.length() >= 2 && token.startsWith("\"") && token.endsWith("\"");
        return quoted ? token.substring(1, token.length() - 1).trim() : token;
    }
}
