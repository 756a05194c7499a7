package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** The built-in puzzles. */
public final class Puzzles {
    /** The discs' names say where they stand once the grid is turned 45 degrees clockwise, as players see it. */
    public static final Puzzle UTSURO = Puzzle.drawn("utsuro", "x..x", ".GB.", ".KR.", "x..x")
            .withRing("NW", 4, 5, 9, 8)
            .withRing("NE", 1, 2, 6, 5)
            .withRing("SE", 6, 7, 11, 10)
            .withRing("SW", 9, 10, 14, 13);

    private static final List<Puzzle> ALL = List.of(UTSURO);

    private Puzzles() {}

    public static Puzzle named(String name) {
        List<String> names = new ArrayList<>();
        for (Puzzle puzzle : ALL) {
            if (puzzle.name().equalsIgnoreCase(name)) {
                return puzzle;
            }
            names.add(puzzle.name());
        }
        throw new BadInput(Problem.BAD_CHOICE, name, Text.join(", ", names));
    }
}
