package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.puzzles.PuzzleFolder;

/** The built-in flat puzzles: one for each file in {@link PuzzleFolder}, and Twiddle in any size. */
public final class Puzzles {
    public static final int MAX_TWIDDLE_SIDE = 9;

    private static final String TWIDDLE = "twiddle";
    private static final int LETTERS = 26;
    private static final List<Puzzle> READY_MADE = new ArrayList<>();

    // Reading one looks at those before it, for their aliases.
    static {
        for (String text : Text.split(PuzzleFolder.texts(), PuzzleFolder.SEPARATOR)) {
            READY_MADE.add(FlatFormat.parse(text));
        }
    }

    private Puzzles() {}

    public static List<Puzzle> readyMade() {
        return List.copyOf(READY_MADE);
    }

    /** The ready-made puzzles' names, and last the pattern of Twiddle's. */
    public static List<String> names() {
        List<String> names = new ArrayList<>();
        READY_MADE.forEach(puzzle -> names.add(puzzle.name()));
        names.add(TWIDDLE + "-WxH");
        return names;
    }

    /** Whether a text is meant as a name. {@link #named} may still refuse its size. */
    public static boolean isName(String text) {
        List<String> parts = partsOf(text);
        boolean sized = parts.size() == 3 && Text.digits(parts.get(1)) >= 0 && Text.digits(parts.get(2)) >= 0;
        return readyMade(text).isPresent() || (parts.get(0).equalsIgnoreCase(TWIDDLE) && (parts.size() == 1 || sized));
    }

    /** A ready-made puzzle's name, {@code twiddle} or {@code twiddle-WIDTHxHEIGHT}, in either case. */
    public static Puzzle named(String name) {
        List<String> parts = partsOf(name);
        if (parts.get(0).equalsIgnoreCase(TWIDDLE) && (parts.size() == 1 || parts.size() == 3)) {
            Puzzle twiddle = parts.size() == 1 ? twiddle(3, 3) : twiddle(side(parts.get(1)), side(parts.get(2)));
            return readyMade(twiddle.name()).orElse(twiddle);
        }
        return readyMade(name).orElseThrow(() -> new BadInput(Problem.BAD_CHOICE, name, Text.join(", ", names())));
    }

    /** What a puzzle's entries are stored under: its identity, unless a ready-made file names that of its quarter turns. */
    public static String storageName(Puzzle puzzle, Metric metric) {
        String identity = puzzle.identity(metric);
        for (Puzzle known : READY_MADE) {
            if (known.identity(Metric.QUARTER).equals(identity)) {
                return known.extras().storedAs().orElse(identity);
            }
        }
        return identity;
    }

    /** For drawing. A puzzle that says nothing of its looks, and has a ready-made puzzle's rules, looks like that one. */
    public static Puzzle dressed(Puzzle puzzle) {
        for (Puzzle known : READY_MADE) {
            if (puzzle.picture().looks().isEmpty()
                    && known.goal().equals(puzzle.goal())
                    && known.moves().equals(puzzle.moves())
                    && known.plain().picture().equals(puzzle.picture())) {
                return puzzle.with(known.picture());
            }
        }
        return puzzle;
    }

    private static Optional<Puzzle> readyMade(String name) {
        String wanted = Text.plain(name).trim();
        for (Puzzle puzzle : READY_MADE) {
            if (puzzle.name().equalsIgnoreCase(wanted)) {
                return Optional.of(puzzle);
            }
        }
        return Optional.empty();
    }

    private static List<String> partsOf(String name) {
        return Text.split(Text.plain(name).trim(), "-xX×");
    }

    private static int side(String text) {
        return Text.number(text, 2, MAX_TWIDDLE_SIDE);
    }

    /** Numbered tiles, and a ring on each block of four. The rings are lettered in reading order. */
    private static Puzzle twiddle(int width, int height) {
        StringBuilder text = new StringBuilder("name: twiddle-" + width + "x" + height + "\ngoal:");
        for (int cell = 0; cell < width * height; cell++) {
            text.append(cell % width == 0 ? '\n' : ' ').append(cell + 1);
        }
        for (int block = 0; block < (width - 1) * (height - 1); block++) {
            String left = letters(block % (width - 1));
            String right = letters(block % (width - 1) + 1);
            int top = block / (width - 1) + 1;
            List<String> cells = List.of(left + top, right + top, right + (top + 1), left + (top + 1));
            text.append('\n').append(letters(block)).append(": ").append(Text.join(" ", cells));
        }
        return FlatFormat.parse(text.toString());
    }

    private static String letters(int index) {
        return (index < LETTERS ? "" : letters(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
    }
}
