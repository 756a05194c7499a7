package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.Notes;
import tsume.engine.Text;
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
        return parse(TypedLine.allOf(text), text, legend, notes);
    }

    /** Reads some of a file's lines, which keep their numbers. */
    public static NamedBoard parse(List<TypedLine> lines, Legend legend, Notes notes) {
        List<String> texts = new ArrayList<>();
        lines.forEach(line -> texts.add(line.text()));
        return parse(lines, Text.limited(Text.join("\n", texts), Text.MAX_CHARACTERS), legend, notes);
    }

    private static NamedBoard parse(List<TypedLine> lines, String text, Legend legend, Notes notes) {
        return FaceNumbers.board(BoardText.cells(lines, text, legend, notes), legend, notes);
    }

    /** A name such as {@code #} that often stands for a wall, but here is a kind with an odd number of tiles. */
    public Optional<String> likelyWall() {
        int[] counts = new int[Board.MAX_KIND + 1];
        board.tiles().forEach(tile -> counts[board.kind(tile)]++);
        String likely = "";
        for (int kind = 1; kind < counts.length; kind++) {
            String name = counts[kind] % 2 == 0 ? "" : nameOf(kind);
            likely = !likely.equals("#") && TileNames.isOftenAWall(name) ? name : likely;
        }
        return likely.isEmpty() ? Optional.empty() : Optional.of(likely);
    }

    /** The same names for another position of these tiles. */
    public NamedBoard with(Board other) {
        return new NamedBoard(other, names);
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

    /** The name of a face, of a wall, or of an empty cell for 0. */
    public String nameOf(int face) {
        if (face == 0) {
            return ".".equals(names.get(Board.WALL)) ? "0" : ".";
        }
        return names.getOrDefault(face, face == Board.WALL ? "#" : Integer.toString(face));
    }

    /** How to write a face, a wall or 0, so that a row of this board's width reads back with spaces between. */
    public String token(int kind) {
        // A lone column has nothing between its cells, and only a quoted number is then known to be one cell.
        if (board.size().width() == 1) {
            return kind == Board.WALL ? "#" : kind > 9 ? "\"" + kind + "\"" : Integer.toString(kind);
        }
        String name = nameOf(kind);
        boolean plain = (kind == Board.WALL && name.equals("#"))
                || Text.split(name, " \t,;/\"#|`[{(").size() == 1;
        return plain ? name : TypedLine.quoted(name);
    }
}
