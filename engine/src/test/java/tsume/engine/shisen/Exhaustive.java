package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The slow, obvious way to decide a board: try every order of moves. It uses none of the engine's links or slides. */
public final class Exhaustive {
    private Exhaustive() {}

    public static boolean isSolvable(Board board) {
        return clears(board.rows(), board.rules(), new HashSet<>());
    }

    public static void assertClears(Board start, List<Move> moves) {
        int[][] rows = start.rows();
        for (Move move : moves) {
            PlainSearch search = new PlainSearch(rows, start.rules());
            if (!search.match(move.first(), move.second()) || !search.links(move)) {
                throw new AssertionError(move + " is not legal in " + moves + " on " + start.query());
            }
            rows = after(rows, move, start.rules().slide());
        }
        assertThat(moves).hasSize(start.tiles().size() / 2);
        assertThat(new PlainSearch(rows, start.rules()).tiles()).isEmpty();
    }

    /** Moves tiles one cell at a time until none can move. */
    static int[][] slid(int[][] rows, Slide slide) {
        int width = rows[0].length;
        for (boolean moved = slide != Slide.NONE; moved; ) {
            moved = false;
            for (int y = 0; y < rows.length; y++) {
                for (int x = 0; x < width; x++) {
                    int toX = next(x, width, slide, Slide.LEFT, Slide.RIGHT, Slide.ROWS_IN, Slide.ROWS_OUT);
                    int toY = next(y, rows.length, slide, Slide.UP, Slide.DOWN, Slide.COLUMNS_IN, Slide.COLUMNS_OUT);
                    if (rows[y][x] > 0 && rows[toY][toX] == 0) {
                        rows[toY][toX] = rows[y][x];
                        rows[y][x] = 0;
                        moved = true;
                    }
                }
            }
        }
        return rows;
    }

    private static int next(int place, int length, Slide slide, Slide toFirst, Slide toLast, Slide in, Slide out) {
        int half = (length + 1) / 2;
        if (slide == toFirst || (slide == out && place < half)) {
            return Math.max(place - 1, 0);
        }
        if (slide == toLast || slide == out) {
            return Math.min(place + 1, length - 1);
        }
        if (slide == in) {
            return place < half ? Math.min(place + 1, half - 1) : Math.max(place - 1, half);
        }
        return place;
    }

    private static int[][] after(int[][] rows, Move move, Slide slide) {
        int[][] after = Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
        after[move.first().row() - 1][move.first().column() - 1] = 0;
        after[move.second().row() - 1][move.second().column() - 1] = 0;
        return slid(after, slide);
    }

    private static String key(int[][] rows) {
        StringBuilder key = new StringBuilder();
        for (int[] row : rows) {
            for (int face : row) {
                key.append((char) face);
            }
        }
        return key.toString();
    }

    private static boolean clears(int[][] rows, Rules rules, Set<String> seen) {
        if (!seen.add(key(rows))) {
            return false;
        }
        PlainSearch search = new PlainSearch(rows, rules);
        return search.tiles().isEmpty()
                || search.moves().stream().anyMatch(move -> clears(after(rows, move, rules.slide()), rules, seen));
    }
}
