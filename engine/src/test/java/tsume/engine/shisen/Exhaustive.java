package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The slow, obvious way to decide a board: try every order of moves. */
public final class Exhaustive {
    private Exhaustive() {}

    public static boolean isSolvable(Board board, Gravity gravity) {
        return clears(board.settled(gravity), gravity, new HashSet<>());
    }

    public static void assertClears(Board start, Gravity gravity, List<Move> moves) {
        Board board = start.settled(gravity);
        for (Move move : moves) {
            board = board.after(move).settled(gravity);
        }
        assertThat(board.isCleared()).as("%s after %s", start, moves).isTrue();
    }

    private static boolean clears(Board board, Gravity gravity, Set<Board> seen) {
        return board.isCleared()
                || (seen.add(board)
                        && board.moves().stream()
                                .anyMatch(move -> clears(board.after(move).settled(gravity), gravity, seen)));
    }
}
