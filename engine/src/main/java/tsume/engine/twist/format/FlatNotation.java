package tsume.engine.twist.format;

import java.util.List;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Notation;
import tsume.engine.twist.model.Picture;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** The cells in reading order: {@code x..x.GB..KR.x..x}, or {@code 1 2 3/4 5 10} where some names are long. */
record FlatNotation() implements Notation {
    /** In either case, with or without the unused cells. Spaces and slashes may set rows apart. */
    @Override
    public Position parse(Puzzle puzzle, String text, Notes notes) {
        return new PositionText(puzzle, TypedLine.allOf(text), notes).read();
    }

    @Override
    public List<TypedLine> split(Puzzle puzzle, String list, Notes notes) {
        List<TypedLine> positions = new PositionText(puzzle, TypedLine.allOf(list, list.length()), notes).positions();
        // A lone position keeps its empty rows, which may be part of its grid.
        return positions.size() == 1 ? List.of(new TypedLine(positions.get(0).number(), list)) : positions;
    }

    @Override
    public String format(Puzzle puzzle, Position position) {
        Picture picture = puzzle.picture();
        return Text.join(picture.longNames().isEmpty() ? "" : "/", picture.rows(position));
    }
}
