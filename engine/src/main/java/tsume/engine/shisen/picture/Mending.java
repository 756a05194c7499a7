package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import tsume.engine.shisen.Cell;

/** A person's correction of one cell or, if it is {@code whole}, of every cell with that picture. It ends their doubt. */
public record Mending(BoardReading reading, Cell cell, boolean whole) {
    public BoardReading confirmed() {
        return changed(mark -> new Mark(mark.picture(), mark.kind(), false));
    }

    public BoardReading asWall() {
        return asKind(Mark.WALL);
    }

    public BoardReading asEmpty() {
        return asKind(Mark.EMPTY);
    }

    /** A tile that matches no other. */
    public BoardReading asOwnKind() {
        int unused = unusedNumber();
        return changed(mark -> new Mark(keepsItsPicture() ? mark.picture() : unused, unused, false));
    }

    /** A merged picture keeps its own face, so that a player can find it in the other game. */
    public BoardReading sameAs(Cell other) {
        Mark model = reading.mark(other);
        Mark own = reading.mark(cell);
        if (!keepsItsPicture()) {
            return changed(mark -> new Mark(model.picture(), model.kind(), false));
        }
        List<Mark> marks = new ArrayList<>(asKind(model.kind()).marks());
        if (model.isTile()) {
            // Whatever was merged with this picture goes with it, and the two pictures vouch for each other.
            marks.replaceAll(mark -> (own.isTile() && mark.kind() == own.kind()) || mark.picture() == model.picture()
                    ? new Mark(mark.picture(), model.kind(), false)
                    : mark);
        }
        return new BoardReading(reading.box(), reading.size(), marks);
    }

    /** How many cells have this cell's picture. Bare background is no picture. */
    public int copies() {
        int picture = reading.mark(cell).picture();
        int copies = 0;
        for (Mark mark : reading.marks()) {
            copies += mark.picture() == picture ? 1 : 0;
        }
        return picture == 0 ? 1 : copies;
    }

    private boolean keepsItsPicture() {
        return reading.mark(cell).picture() != 0 && (whole || copies() == 1);
    }

    private BoardReading asKind(int kind) {
        return changed(mark -> new Mark(keepsItsPicture() ? mark.picture() : 0, kind, false));
    }

    private BoardReading changed(UnaryOperator<Mark> change) {
        int picture = keepsItsPicture() ? reading.mark(cell).picture() : -1;
        List<Mark> marks = new ArrayList<>(reading.marks());
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i).picture() == picture || reading.cell(i).equals(cell)) {
                marks.set(i, change.apply(marks.get(i)));
            }
        }
        return new BoardReading(reading.box(), reading.size(), marks);
    }

    private int unusedNumber() {
        List<Integer> used = new ArrayList<>();
        reading.marks().forEach(mark -> used.addAll(List.of(mark.picture(), mark.kind())));
        int number = 1;
        while (used.contains(number)) {
            number++;
        }
        return number;
    }
}
