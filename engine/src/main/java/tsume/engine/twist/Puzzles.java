package tsume.engine.twist;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** The built-in flat puzzles. */
public final class Puzzles {
    /** The discs' names say where they stand once the grid is turned 45 degrees clockwise, as players see it. */
    public static final Puzzle UTSURO = FlatFormat.parse("""
            name: utsuro
            goal:
              x..x
              .GB.
              .KR.
              x..x
            NW: A2 B2 B3 A3
            NE: B1 C1 C2 B2
            SE: C2 D2 D3 C3
            SW: B3 C3 C4 B4
            order: alphabetical
            """);

    public static final int MAX_TWIDDLE_SIDE = 9;

    private static final int LETTERS = 26;

    private Puzzles() {}

    /** {@code utsuro}, {@code twiddle} or {@code twiddle-WIDTHxHEIGHT}. */
    public static Puzzle named(String name) {
        List<String> parts = Text.split(Text.plain(name).trim(), "-xX×");
        if (parts.size() == 1 && parts.get(0).equalsIgnoreCase(UTSURO.name())) {
            return UTSURO;
        }
        if (parts.get(0).equalsIgnoreCase("twiddle") && (parts.size() == 1 || parts.size() == 3)) {
            return parts.size() == 1 ? twiddle(3, 3) : twiddle(side(parts.get(1)), side(parts.get(2)));
        }
        throw new BadInput(Problem.BAD_CHOICE, name, "utsuro, twiddle-WxH");
    }

    private static int side(String text) {
        return Text.number(text, 2, MAX_TWIDDLE_SIDE);
    }

    /** Numbered tiles, and a ring on each block of four. The rings are lettered in reading order. */
    private static Puzzle twiddle(int width, int height) {
        StringBuilder goal = new StringBuilder("name: twiddle-" + width + "x" + height + "\ngoal:");
        for (int cell = 0; cell < width * height; cell++) {
            goal.append(cell % width == 0 ? '\n' : ' ').append(cell + 1);
        }
        Puzzle puzzle = FlatFormat.parse(goal + "\nA: A1 B1 B2 A2");
        for (int cell = 1; cell < width * (height - 1); cell++) {
            if (cell % width < width - 1) {
                puzzle =
                        puzzle.withRing(letters(puzzle.rings().size()), cell, cell + 1, cell + width + 1, cell + width);
            }
        }
        return puzzle;
    }

    private static String letters(int index) {
        return (index < LETTERS ? "" : letters(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
    }
}
