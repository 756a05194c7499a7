package tsume.engine.shisen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.Text;

/** A board as someone wrote it, with their name for each kind. */
public record NamedBoard(Board board, Map<Integer, String> names) {
    static final List<String> EMPTY_CELLS = List.of("", ".", "0", "-", "--");

    /**
     * Reads the board notation. Where every name is a number that a kind can have, kinds keep those numbers; otherwise
     * they are numbered as they first appear.
     */
    public static NamedBoard parse(String text) {
        List<List<String>> rows = BoardTokens.read(text);
        boolean numbered = true;
        for (List<String> row : rows) {
            for (String token : row) {
                numbered &= EMPTY_CELLS.contains(token) || isKindNumber(token);
            }
        }
        Map<String, Integer> kindOfName = new HashMap<>();
        Map<Integer, String> names = new HashMap<>();
        int[][] kinds = new int[rows.size()][];
        for (int y = 0; y < kinds.length; y++) {
            kinds[y] = new int[rows.get(y).size()];
            for (int x = 0; x < kinds[y].length; x++) {
                String token = rows.get(y).get(x);
                if (!EMPTY_CELLS.contains(token)) {
                    kinds[y][x] = numbered ? Text.digits(token) : kindOfName.getOrDefault(token, names.size() + 1);
                    kindOfName.put(token, kinds[y][x]);
                    names.put(kinds[y][x], token);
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
        int kind = board.kind(cell);
        return kind == 0 ? "." : names.getOrDefault(kind, Integer.toString(kind));
    }

    private static boolean isKindNumber(String token) {
        int number = Text.digits(token);
        return number >= 1 && number <= Board.MAX_KIND && token.charAt(0) != '0';
    }
}
