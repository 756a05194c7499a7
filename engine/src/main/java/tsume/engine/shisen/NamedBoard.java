package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.text.TypedLine;

/** A board as someone wrote it, with their name for each kind. */
public record NamedBoard(Board board, Map<Integer, String> names) {
    /**
     * Reads the board notation. Where every name is a number that a kind can have, kinds keep those numbers; otherwise
     * they are numbered as they first appear.
     */
    public static NamedBoard parse(String text) {
        return parse(text, new Notes());
    }

    public static NamedBoard parse(String text, Notes notes) {
        List<List<String>> rows = BoardText.cells(text, notes);
        boolean numbered = true;
        for (List<String> row : rows) {
            for (String token : row) {
                numbered &= TileNames.isKindNumberOrEmpty(token);
            }
        }
        Map<String, Integer> kindOfName = new HashMap<>();
        Map<Integer, String> names = new HashMap<>();
        int[][] kinds = new int[rows.size()][];
        for (int y = 0; y < kinds.length; y++) {
            kinds[y] = new int[rows.get(y).size()];
            for (int x = 0; x < kinds[y].length; x++) {
                String token = rows.get(y).get(x);
                if (!TileNames.isEmpty(token)) {
                    String name = Symbols.identity(token);
                    kinds[y][x] = numbered ? Text.digits(token) : kindOfName.getOrDefault(name, names.size() + 1);
                    kindOfName.put(name, kinds[y][x]);
                    names.putIfAbsent(kinds[y][x], token);
                }
            }
        }
        return new NamedBoard(Board.of(kinds), names);
    }

    /** A board whose kinds go by their numbers. */
    public static NamedBoard numbered(Board board) {
        return new NamedBoard(board, Map.of());
    }

    /** The name of the tile on a cell, or a dot for none. */
    public String nameAt(Cell cell) {
        return nameOf(board.kind(cell));
    }

    /** The {@link #nameAt} each cell. */
    public List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>();
        for (int[] kinds : board.rows()) {
            List<String> row = new ArrayList<>();
            for (int kind : kinds) {
                row.add(nameOf(kind));
            }
            rows.add(List.copyOf(row));
        }
        return List.copyOf(rows);
    }

    private String nameOf(int kind) {
        return kind == 0 ? "." : names.getOrDefault(kind, Integer.toString(kind));
    }

    /** How to write a kind, or 0 for none, so that a row of this board's width reads back with spaces between. */
    public String token(int kind) {
        // A lone column has nothing between its cells, and only a quoted number is then known to be one cell.
        if (board.size().width() == 1) {
            return kind > 9 ? "\"" + kind + "\"" : Integer.toString(kind);
        }
        String name = nameOf(kind);
        boolean plain = Text.split(name, " \t,;/\"#|`[{(").size() == 1;
        return plain ? name : TypedLine.quoted(name);
    }
}
