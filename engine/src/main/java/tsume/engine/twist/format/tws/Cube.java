package tsume.engine.twist.format.tws;

import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.twist.model.Puzzle;

/** The built-in 2x2x2 cube. The corner at down, back, left stays put, so no position is counted once for each way up. */
public final class Cube {
    public static final String NAME = "cube-2x2x2";

    private static final String TEXT = """
            # The slots are URF, UFL, ULB, UBR, DFR, DLF and DRB.
            Set CORNER 7 3
            StartState
            End
            MoveTransformation U
            CORNER
            3 0 1 2 4 5 6
            End
            MoveTransformation R
            CORNER
            4 1 2 0 6 5 3
            2 0 0 1 1 0 2
            End
            MoveTransformation F
            CORNER
            1 5 2 3 0 4 6
            1 2 0 0 2 1 0
            End
            """;

    private Cube() {}

    public static boolean isName(String text) {
        String name = Text.plain(text).trim().replace('×', 'x');
        return name.equalsIgnoreCase(NAME) || name.equalsIgnoreCase("2x2x2");
    }

    public static Puzzle puzzle() {
        return TwsReader.read(TEXT, NAME, new Notes());
    }
}
