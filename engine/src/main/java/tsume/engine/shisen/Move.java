package tsume.engine.shisen;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** Two tiles that leave together, written {@code A1-D1}. */
public record Move(Cell first, Cell second) implements Action {
    static final String BETWEEN_CELLS = "- ,";

    public static Move parse(String text) {
        List<String> cells = Text.words(Text.plain(text), BETWEEN_CELLS);
        if (cells.size() != 2) {
            throw new BadInput(Problem.BAD_MOVE, text);
        }
        return new Move(Cell.parse(cells.get(0)), Cell.parse(cells.get(1)));
    }

    @Override
    public String toString() {
        return first + "-" + second;
    }
}
