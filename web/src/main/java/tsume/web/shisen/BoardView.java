package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/**
 * A board to draw.
 *
 * @param kinds in reading order: equal for tiles that match, and 0 for an empty cell or a wall
 * @param faces what the same cells show
 * @param groups the faces that match although they differ
 */
record BoardView(
        int width,
        int height,
        List<String> columns,
        List<Integer> kinds,
        List<Integer> faces,
        List<List<Integer>> groups,
        List<Cell> walls,
        boolean closedBorder,
        Optional<Sliding> sliding) {
    /** {@code pulls} has 1 or -1 for each column, or each row if vertical: 1 where tiles slide right or down. */
    record Sliding(Slide slide, boolean vertical, List<Integer> pulls) {
        static Sliding of(Slide slide, Size size) {
            int length = slide.isAlongRows() ? size.width() : size.height();
            List<Integer> pulls = new ArrayList<>();
            for (int place = 1; place <= length; place++) {
                pulls.add(slide.pull(place, length));
            }
            return new Sliding(slide, !slide.isAlongRows(), pulls);
        }
    }

    static BoardView of(Board board) {
        Size size = board.size();
        Rules rules = board.rules();
        List<String> columns = new ArrayList<>();
        for (int column = 1; column <= size.width(); column++) {
            columns.add(Cell.columnName(column));
        }
        List<Integer> kinds = new ArrayList<>();
        List<Integer> faces = new ArrayList<>();
        for (int[] row : board.rows()) {
            for (int shown : row) {
                int face = shown == Board.WALL ? 0 : shown;
                faces.add(face);
                kinds.add(rules.matching().kindOf(face));
            }
        }
        return new BoardView(
                size.width(),
                size.height(),
                columns,
                kinds,
                faces,
                rules.matching().groups(),
                board.walls(),
                rules.border() == Border.CLOSED,
                rules.slides() ? Optional.of(Sliding.of(rules.slide(), size)) : Optional.empty());
    }
}
