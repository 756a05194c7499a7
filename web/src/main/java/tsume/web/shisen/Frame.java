package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.codegen.Inline;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.LineOfPlay;

/**
 * One board of a line of play.
 *
 * @param pair the number, from 1, of the next pair to leave, which a shuffle does not advance
 * @param move what was played on it. The last board has none, nor has one that was shuffled
 * @param slides how its tiles got there from the board before
 */
record Frame(@Inline BoardView board, int pair, Optional<DrawnMove> move, Map<String, Point> slides) {
    static List<Frame> allOf(LineOfPlay line) {
        List<Frame> frames = new ArrayList<>();
        int pair = 1;
        Map<String, Point> slides = Map.of();
        for (int i = 0; i < line.boards().size(); i++) {
            Board board = line.boards().get(i);
            Action step = i < line.steps().size() ? line.steps().get(i) : null;
            frames.add(
                    step instanceof Move move
                            ? new Frame(BoardView.of(board), pair++, Optional.of(DrawnMove.on(board, move)), slides)
                            : new Frame(BoardView.of(board), pair, Optional.empty(), slides));
            slides = step instanceof Move played ? Slides.after(played, board) : Map.of();
        }
        return frames;
    }
}
