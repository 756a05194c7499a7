package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;

class BoardViewTest {
    @Test
    void aWallIsNoTileAndFacesThatMatchShareAKind() {
        BoardView view = BoardView.of(Board.ofQuery("tiles=3,x,0,5&same=3,5&border=closed"));
        assertThat(view.faces()).containsExactly(3, 0, 0, 5);
        assertThat(view.kinds()).containsExactly(3, 0, 0, 3);
        assertThat(view.groups()).containsExactly(List.of(3, 5));
        assertThat(view.walls()).containsExactly(Cell.parse("B1"));
        assertThat(view.closedBorder()).isTrue();
        assertThat(view.sliding()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            down        | true  | [1, 1, 1]
            up          | true  | [-1, -1, -1]
            left        | false | [-1, -1, -1, -1]
            right       | false | [1, 1, 1, 1]
            rows-in     | false | [1, 1, -1, -1]
            rows-out    | false | [-1, -1, 1, 1]
            columns-in  | true  | [1, 1, -1]
            columns-out | true  | [-1, -1, 1]
            """)
    void arrowsPointTheWayThatTilesSlide(String slide, boolean vertical, String pulls) {
        Board board = Board.ofQuery("tiles=1,1,0,0/0,0,0,0/0,0,0,0&slide=" + slide);
        BoardView.Sliding sliding = BoardView.of(board).sliding().orElseThrow();
        assertThat(sliding.vertical()).isEqualTo(vertical);
        assertThat(sliding.pulls()).hasToString(pulls);
    }

    @ParameterizedTest
    @EnumSource(Slide.class)
    void everyTileSlidesFromTheCellWhereItStood(Slide slide) {
        Board board = Board.ofNumbered("2,3,4,5,6,7/8,1,1,9,10,x/11,1,12,13,1,14/15,x,16,1,1,17/18,19,20,21,22,23")
                .under(Rules.STANDARD.with(slide));
        int slid = 0;
        for (Move move : board.moves()) {
            Board after = board.after(move);
            Map<String, Point> slides = Slides.after(move, board);
            slid += slides.size();
            for (Cell cell : after.tiles()) {
                Point by = slides.getOrDefault(cell.toString(), new Point(0, 0));
                Cell from = new Cell(cell.column() - by.column(), cell.row() - by.row());
                assertThat(after.face(cell)).as("%s after %s", cell, move).isEqualTo(board.face(from));
            }
        }
        assertThat(slid > 0).isEqualTo(slide != Slide.NONE);
    }
}
