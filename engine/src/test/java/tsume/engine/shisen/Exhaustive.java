package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The slow, obvious way to decide a board: try every order of moves. */
public final class Exhaustive {
    private Exhaustive() {}

    public static boolean isSolvable(Board board) {
        return clears(board, new HashSet<>());
    }

    public static void assertClears(Board start, List<Move> moves) {
        Board board = start;
        for (Move move : moves) {
            board = board.after(move);
        }
        assertThat(board.isCleared()).as("%s after %s", start, moves).isTrue();
    }

    private static boolean clears(Board board, Set<Board> seen) {
        return board.isCleared()
                || (seen.add(board) && board.moves().stream().anyMatch(move -> clears(board.after(move), seen)));
    }
}
