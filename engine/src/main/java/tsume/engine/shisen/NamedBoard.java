package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.text.TypedLine;

/** A board as someone wrote it, with their name for each face and for {@link Board#WALL}. */
public record NamedBoard(Board board, Map<Integer, String> names) {
    /**
     * Reads the board notation. Where every name is a number that a kind can have, kinds keep those numbers; otherwise
     * they are numbered as they first appear.
     */
    public static NamedBoard parse(String text) {
        return parse(text, new Notes());
    }

    public static NamedBoard parse(String text, Notes notes) {
        return parse(text, Legend.NONE, notes);
    }

    /** The board has the standard rules, but for the faces that the legend says match. */
    public static NamedBoard parse(String text, Legend legend, Notes notes) {
        List<List<String>> rows = BoardText.cells(text, legend, notes);
        boolean numbered = true;
        for (List<String> row : rows) {
            row.replaceAll(token -> legend.empties().contains(token) ? "." : token);
            for (String token : row) {
                numbered &=
                        TileNames.isKindNumberOrEmpty(token) || legend.walls().contains(token);
            }
        }
        Map<String, Integer> faceOfName = new HashMap<>();
        Map<Integer, String> names = new HashMap<>();
        int[][] faces = new int[rows.size()][];
        for (int y = 0; y < faces.length; y++) {
            faces[y] = new int[rows.get(y).size()];
            for (int x = 0; x < faces[y].length; x++) {
                String token = rows.get(y).get(x);
                if (legend.walls().contains(token)) {
                    faces[y][x] = Board.WALL;
                    names.putIfAbsent(Board.WALL, token);
                } else if (!TileNames.isEmpty(token)) {
                    String name = Symbols.identity(token);
                    faces[y][x] = numbered ? Text.digits(token) : faceOfName.getOrDefault(name, faceOfName.size() + 1);
                    faceOfName.put(name, faces[y][x]);
                    names.putIfAbsent(faces[y][x], token);
                }
            }
        }
        return new NamedBoard(
                Board.of(faces).under(Rules.STANDARD.with(matching(legend, numbered, faceOfName))), names);
    }

    /** A group may name faces that have left the board, as one flower may before another. */
    private static Matching matching(Legend legend, boolean numbered, Map<String, Integer> faceOfName) {
        List<List<Integer>> groups = new ArrayList<>();
        for (List<String> same : legend.same()) {
            List<Integer> group = new ArrayList<>();
            same.forEach(name ->
                    group.add(numbered ? Text.digits(name) : faceOfName.getOrDefault(Symbols.identity(name), 0)));
            group.removeIf(face -> face < 1 || face > Board.MAX_KIND);
            groups.add(group);
        }
        return new Matching(groups);
    }

    /** This board under the paths and slide of {@code rules}. Its own faces match as before. */
    public NamedBoard under(Rules rules) {
        return new NamedBoard(board.under(rules.with(board.rules().matching())), names);
    }

    /** A board whose kinds go by their numbers. */
    public static NamedBoard numbered(Board board) {
        return new NamedBoard(board, Map.of());
    }

    /** The name of the tile on a cell, or a dot for none. */
    public String nameAt(Cell cell) {
        return nameOf(board.face(cell));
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
        return kind == 0 ? "." : names.getOrDefault(kind, kind == Board.WALL ? "#" : Integer.toString(kind));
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
