package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import tsume.engine.Rng;

/** Boards of any size and fullness, not all of which can be cleared. */
public final class RandomBoards {
    public static final Size LARGEST = new Size(Size.MAX_WIDTH, Size.MAX_HEIGHT);

    private RandomBoards() {}

    static Arbitrary<Size> sizes() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, Size.MAX_WIDTH),
                        Arbitraries.integers().between(1, Size.MAX_HEIGHT))
                .as(Size::new);
    }

    static Arbitrary<Board> of(Arbitrary<Size> sizes) {
        return Combinators.combine(
                        sizes,
                        Arbitraries.of(5, 15, 30, 45, 60, 80, 100),
                        Arbitraries.integers().between(1, 40),
                        Arbitraries.longs())
                .as(RandomBoards::fill);
    }

    /** Half of these have walls. */
    static Arbitrary<Board> underAnyRules(Arbitrary<Size> sizes) {
        return Combinators.combine(of(sizes), Arbitraries.longs()).as((board, seed) -> {
            Rng rng = new Rng(seed, 1);
            int percentWalls = rng.pick(List.of(0, 0, 5, 25));
            int[][] rows = board.rows();
            for (int[] row : rows) {
                Arrays.setAll(row, x -> rng.below(100) < percentWalls ? Board.WALL : row[x]);
            }
            return Board.of(rows).under(rng.pick(everyRuleSet()));
        });
    }

    /** With groups, faces 1 and 2 match, as do 3, 4 and 5. */
    public static List<Rules> everyRuleSet() {
        List<Rules> all = new ArrayList<>();
        for (int bends = 1; bends <= Rules.MOST_BENDS; bends++) {
            for (Border border : Border.values()) {
                for (Slide slide : Slide.values()) {
                    all.add(new Rules(bends, border, slide, Matching.EXACT));
                    all.add(new Rules(bends, border, slide, new Matching(List.of(List.of(1, 2), List.of(3, 4, 5)))));
                }
            }
        }
        return all;
    }

    /** A layout with an even number of places, and at least two. */
    public static Layout layout(Size size, int percentFull, int percentWalls, Rng rng) {
        int[][] rows = rows(size, percentFull, percentWalls, 1, rng);
        rows[0][0] = 0;
        rows[size.height() - 1][size.width() - 1] = 1;
        rows[0][0] = Board.of(rows).tiles().size() % 2;
        return new Layout(Board.of(rows));
    }

    static int[][] rows(Size size, int percentFull, int percentWalls, int kinds, Rng rng) {
        int[][] rows = new int[size.height()][size.width()];
        for (int[] row : rows) {
            Arrays.setAll(row, x -> rng.below(100) < percentFull ? 1 + rng.below(kinds) : 0);
            Arrays.setAll(row, x -> percentWalls > 0 && rng.below(100) < percentWalls ? Board.WALL : row[x]);
        }
        return rows;
    }

    private static Board fill(Size size, int percentFull, int kinds, long seed) {
        return Board.of(rows(size, percentFull, 0, kinds, new Rng(seed, 0)));
    }
}
