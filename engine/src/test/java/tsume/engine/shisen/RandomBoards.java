package tsume.engine.shisen;

import java.util.Arrays;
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

    private static Board fill(Size size, int percentFull, int kinds, long seed) {
        Rng rng = new Rng(seed, 0);
        int[][] rows = new int[size.height()][size.width()];
        for (int[] row : rows) {
            Arrays.setAll(row, x -> rng.below(100) < percentFull ? 1 + rng.below(kinds) : 0);
        }
        return Board.of(rows);
    }
}
