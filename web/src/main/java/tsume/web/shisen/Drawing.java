package tsume.web.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.text.TypedLine;

/**
 * A board in an editor, before any slide. Edits go by tiles' names, since a face's number changes as tiles come and go.
 *
 * @param legend that of its text
 */
record Drawing(NamedBoard named, Legend legend) {
    private static final Size BLANK_SIZE = new Size(8, 6);

    /** Lines up the columns of a dealt board, whose kinds have one digit or two. */
    private static final int ALIGNED_LENGTH = 2;

    static Drawing read(String text, Legend legend, Notes notes) {
        return new Drawing(
                text.trim().isEmpty()
                        ? NamedBoard.numbered(Board.of(new int[BLANK_SIZE.height()][BLANK_SIZE.width()]))
                        : NamedBoard.parse(text, legend, notes),
                legend);
    }

    Size size() {
        return named.board().size();
    }

    /** An empty name erases the cell. */
    Drawing painted(Cell cell, String name) {
        Drawing erased = with(cell, 0, named.names());
        if (name.isEmpty()) {
            return erased;
        }
        Map<Integer, String> names = new HashMap<>();
        names.put(Board.WALL, wallName());
        for (Cell tile : erased.named.board().tiles()) {
            names.put(named.board().face(tile), named.nameAt(tile));
        }
        int face = faceFor(name, names);
        names.put(face, name);
        return with(cell, face, names);
    }

    /** The legend gains a name for walls if it had none. */
    Drawing walled(Cell cell) {
        Map<Integer, String> names = new HashMap<>(named.names());
        names.put(Board.WALL, wallName());
        return new Drawing(
                with(cell, Board.WALL, names).named,
                legend.walls().isEmpty() ? new Legend(List.of(wallName()), legend.empties(), legend.same()) : legend);
    }

    /** The top left corner stays, and new cells get the face {@code filler}. */
    Drawing resized(Size size, int filler) {
        int[][] old = named.board().rows();
        int[][] rows = rowsOf(size, filler);
        for (int y = 0; y < Math.min(rows.length, old.length); y++) {
            System.arraycopy(old[y], 0, rows[y], 0, Math.min(size.width(), old[y].length));
        }
        return new Drawing(new NamedBoard(Board.of(rows), named.names()), legend);
    }

    Drawing filled(int face) {
        return new Drawing(NamedBoard.numbered(Board.of(rowsOf(size(), face))), legend);
    }

    /** Whether both have the same walls, and the same name on each other cell. */
    boolean looksLike(Drawing other) {
        boolean same = size().equals(other.size())
                && named.board().walls().equals(other.named.board().walls())
                && named.board().tiles().equals(other.named.board().tiles());
        for (Cell tile : named.board().tiles()) {
            same = same && named.nameAt(tile).equals(other.named.nameAt(tile));
        }
        return same;
    }

    /** Whether the text is read as this drawing. */
    boolean isWrittenBy(String text) {
        try {
            return looksLike(read(text, legend, new Notes()));
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** The plainest text that reads back as this drawing. Names that pass for a title or for labels may have none. */
    Optional<String> text() {
        String spaced = written(" ", cell -> named.token(named.board().face(cell)));
        if (isWrittenBy(spaced)) {
            return Optional.of(spaced);
        }
        String quoted = written(",", cell -> TypedLine.quoted(named.nameAt(cell)));
        return isWrittenBy(quoted) ? Optional.of(quoted) : Optional.empty();
    }

    /** A text that always reads back as this board, though with numbers for names and under {@link Legend#NUMBERED}. */
    String numberedText() {
        return named.board().toString().replace('/', '\n');
    }

    private Drawing with(Cell cell, int face, Map<Integer, String> names) {
        if (!size().contains(cell)) {
            throw new BadInput(Problem.BAD_CELL, cell);
        }
        int[][] rows = named.board().rows();
        rows[cell.row() - 1][cell.column() - 1] = face;
        return new Drawing(new NamedBoard(Board.of(rows), names), legend);
    }

    /** The name that walls have, or else one that means nothing yet. */
    private String wallName() {
        if (!legend.walls().isEmpty()) {
            return named.names().getOrDefault(Board.WALL, legend.walls().get(0));
        }
        List<String> taken = new ArrayList<>(named.names().values());
        taken.addAll(legend.empties());
        legend.same().forEach(taken::addAll);
        String name = "#";
        for (int spare = 1; taken.contains(name); spare++) {
            name = "W" + spare;
        }
        return name;
    }

    private String written(String separator, Function<Cell, String> token) {
        boolean aligned = false;
        for (Cell tile : named.board().tiles()) {
            aligned |= token.apply(tile).length() >= ALIGNED_LENGTH;
        }
        List<String> lines = new ArrayList<>();
        for (int row = 1; row <= size().height(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 1; column <= size().width(); column++) {
                String cell = token.apply(new Cell(column, row));
                cells.add(aligned && cell.length() < ALIGNED_LENGTH ? " " + cell : cell);
            }
            lines.add(Text.join(separator, cells));
        }
        return Text.join("\n", lines);
    }

    private static int[][] rowsOf(Size size, int face) {
        int[][] rows = new int[size.height()][size.width()];
        for (int[] row : rows) {
            Arrays.fill(row, face);
        }
        return rows;
    }

    private static int faceFor(String name, Map<Integer, String> names) {
        for (Map.Entry<Integer, String> entry : names.entrySet()) {
            if (entry.getKey() != Board.WALL && entry.getValue().equals(name)) {
                return entry.getKey();
            }
        }
        int face = Text.digits(name);
        for (int spare = 1; face < 1 || face > Board.MAX_KIND || names.containsKey(face); spare++) {
            face = spare;
        }
        return face;
    }
}
