package tsume.engine.twist.model;

import java.util.List;
import tsume.engine.Notes;
import tsume.engine.text.TypedLine;

/** How a puzzle's positions are typed and printed, which follows the format that defined it. */
public interface Notation {
    Position parse(Puzzle puzzle, String text, Notes notes);

    /** The text of each position in a list, with the number of its first line. */
    List<TypedLine> split(Puzzle puzzle, String list, Notes notes);

    String format(Puzzle puzzle, Position position);
}
