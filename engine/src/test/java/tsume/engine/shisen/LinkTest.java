package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Problem;
import tsume.engine.Text;

class LinkTest {
    @ParameterizedTest
    @CsvSource({"A..A, A1-D1, 0", "AA, A1-B1, 0", "A../.../..A, A1-C3, 1", "AXXX/..../XXXA, A1-D3, 2", "A.B.A, A1-E1, 2"
    })
    void linksWithinTwoBends(String board, String move, int bends) {
        assertThat(link(board, move))
                .isInstanceOfSatisfying(
                        Link.Open.class,
                        open -> assertThat(open.route().bends()).isEqualTo(bends));
        assertThat(Board.parse(board).allows(Move.parse(move))).isTrue();
    }

    @Test
    void goingRoundTheCornerTakesThreeBends() {
        String board = "XAXX/XXXX/AXXX/XXXX";
        assertThat(link(board, "B1-A3"))
                .isEqualTo(new Link.TooManyBends(new Route(
                        List.of(new Cell(2, 1), new Cell(2, 0), new Cell(0, 0), new Cell(0, 3), new Cell(1, 3)))));
        assertThat(Board.parse(board).allows(Move.parse("B1-A3"))).isFalse();
    }

    @Test
    void takesTheShorterOfTwoPathsWithEqualBends() {
        assertThat(link("""
                .X.
                .X.
                AXA
                .X.
                ...
                """, "A3-C3")).isEqualTo(new Link.Open(new Route(cells("A3 A5 C5 C3"))));
    }

    @Test
    void usesTheBorderBeyondTheLastColumnOfTheWidestBoard() {
        String wall = "X".repeat(Size.MAX_WIDTH - 1);
        String board = String.join("/", wall + "A", wall + "X", wall + "A");
        assertThat(link(board, "AD1-AD3"))
                .isEqualTo(new Link.Open(
                        new Route(List.of(new Cell(30, 1), new Cell(31, 1), new Cell(31, 3), new Cell(30, 3)))));
        assertThat(Board.parse(board).allows(Move.parse("AD1-AD3"))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1-B2", "B2-A1"})
    void blamesTheTileThatCannotReachTheBorder(String move) {
        assertThat(link("""
                AXXX
                XA.X
                XXXX
                """, move)).isEqualTo(new Link.WalledIn(Cell.parse("B2"), cells("B1 C1 A2 D2 B3 C3")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2-E2", "E2-B2"})
    void blamesTheTighterOfTwoEnclosures(String move) {
        assertThat(link("""
                XXXXXX
                XA.XAX
                XXXXXX
                """, move)).isEqualTo(new Link.WalledIn(Cell.parse("E2"), cells("E1 D2 F2 E3")));
    }

    @Test
    void aMoveNeedsEqualKinds() {
        assertThat(link("AB", "A1-B1")).isInstanceOf(Link.Open.class);
        assertThat(Board.parse("AB").allows(Move.parse("A1-B1"))).isFalse();
        assertRefused(() -> Board.parse("AB").after(Move.parse("A1-B1")), Problem.BAD_MOVE, "A1-B1");
    }

    @Test
    void needsTwoTiles() {
        assertRefused(() -> link("A.A", "A1-B1"), Problem.EMPTY_CELL, "B1");
        assertRefused(() -> link("A.A", "A1-A1"), Problem.SAME_CELL, "A1");
        assertRefused(() -> link("A.A", "A1-A2"), Problem.CELL_OFF_BOARD, "A2", "C1");
    }

    @Test
    void theHintGoesByAKindsFirstTileEvenIfThatOneIsBlocked() {
        Board board = Board.parse("""
                ABB
                CDE
                FAA
                """);
        assertThat(board.moves()).containsExactly(Move.parse("B1-C1"), Move.parse("B3-C3"));
        assertThat(board.hint()).contains(Move.parse("B3-C3"));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 48, 24, 28, 15", "NORMAL, 84, 34, 66, 21", "HARD, 112, 40, 91, 28"})
    void everyPairAlongASideLinks(Preset preset, int tiles, int edgeTiles, int rowPairs, int columnPairs) {
        Edges.Side row = new Edges.Side(preset.size().width(), rowPairs, rowPairs);
        Edges.Side column = new Edges.Side(preset.size().height(), columnPairs, columnPairs);
        assertThat(preset.size().cells()).isEqualTo(tiles);
        assertThat(Edges.of(preset.size())).isEqualTo(new Edges(row, row, column, column, edgeTiles));
    }

    private static Link link(String board, String cells) {
        Move move = Move.parse(cells);
        return Board.parse(board).link(move.first(), move.second());
    }

    private static List<Cell> cells(String names) {
        return Text.words(names).stream().map(Cell::parse).toList();
    }
}
