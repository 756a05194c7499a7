package tsume.web.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Size;
import tsume.engine.text.TypedLine;

/** A board in the solver page's editor. Edits go by tiles' names, since a kind's number changes as tiles come and go. */
record Drawing(NamedBoard named) {
    static final Drawing BLANK = blank(new Size(8, 6));

    /** Lines up the columns of a dealt board, whose kinds have one digit or two. */
    private static final int ALIGNED_LENGTH = 2;

    static Drawing blank(Size size) {
        return new Drawing(NamedBoard.numbered(Board.of(new int[size.height()][size.width()])));
    }

    Size size() {
        return named.board().size();
    }

    /** An empty name erases the cell. */
    Drawing painted(Cell cell, String name) {
        if (!size().contains(cell)) {
            throw new BadInput(Problem.BAD_CELL, cell);
        }
        int[][] rows = named.board().rows();
        rows[cell.row() - 1][cell.column() - 1] = 0;
        Map<Integer, String> names = new HashMap<>();
        for (Cell tile : Board.of(rows).tiles()) {
            names.put(named.board().kind(tile), named.nameAt(tile));
        }
        if (!name.isEmpty()) {
            int kind = kindFor(name, names);
            names.put(kind, name);
            rows[cell.row() - 1][cell.column() - 1] = kind;
        }
        return new Drawing(new NamedBoard(Board.of(rows), names));
    }

    /** The top left corner stays. */
    Drawing resized(Size size) {
        int[][] old = named.board().rows();
        int[][] rows = new int[size.height()][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = y < old.length ? Arrays.copyOf(old[y], size.width()) : new int[size.width()];
        }
        return new Drawing(new NamedBoard(Board.of(rows), named.names()));
    }

    /** Whether each cell has the same name in both. */
    boolean looksLike(Drawing other) {
        boolean same = size().equals(other.size())
                && named.board().tiles().equals(other.named.board().tiles());
        for (Cell tile : named.board().tiles()) {
            same = same && named.nameAt(tile).equals(other.named.nameAt(tile));
        }
        return same;
    }

    /** Whether the text is read as this drawing. */
    boolean isWrittenBy(String text) {
        try {
            return looksLike(new Drawing(NamedBoard.parse(text)));
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** The plainest text that reads back as this drawing. Names that pass for a title or for labels may have none. */
    Optional<String> text() {
        String spaced = written(" ", cell -> named.token(named.board().kind(cell)));
        if (isWrittenBy(spaced)) {
            return Optional.of(spaced);
        }
        String quoted = written(",", cell -> TypedLine.quoted(named.nameAt(cell)));
        return isWrittenBy(quoted) ? Optional.of(quoted) : Optional.empty();
    }

    /** A text that always reads back as this board, though with numbers for names. */
    String numberedText() {
        return named.board().toString().replace('/', '\n');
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

    private static int kindFor(String name, Map<Integer, String> names) {
        for (Map.Entry<Integer, String> entry : names.entrySet()) {
            if (entry.getValue().equals(name)) {
                return entry.getKey();
            }
        }
        int kind = Text.digits(name);
        for (int spare = 1; kind < 1 || kind > Board.MAX_KIND || names.containsKey(kind); spare++) {
            kind = spare;
        }
        return kind;
    }
}
