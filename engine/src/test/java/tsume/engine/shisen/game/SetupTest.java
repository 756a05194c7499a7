package tsume.engine.shisen.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.shisen.Board;

class SetupTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    board=easy&slide=down                   | board=easy&seed=5&practice=1&gravity=1
                    daily=2026-12-25&bends=3&border=closed  | daily=2026-12-25&practice=1&bends=3&border=closed
                    board=classic                           | board=classic&seed=5
                    board=Classic&slide=down                | board=classic&seed=5&gravity=1
                    board=classic&slide=left                | board=classic&seed=5&practice=1&slide=left
                    board=18x8                              | board=18x8&seed=5&practice=1
                    board=easy&kinds=6&bends=1              | board=8x6&kinds=6&seed=5&bends=1
                    layout=.oo./oxxo/oooo&kinds=2&slide=up  | layout=.2o./o2xo/4o&kinds=2&seed=5&slide=up
                    layout=12o/12o                          | layout=12o/12o&seed=5
                    tiles=A*A/B?B&wall=*&empty=?            | tiles=1,x,1/2,0,2&wall=x
                    tiles=ABCD&same=A,B&same=C,D            | tiles=1,2,3,4&practice=1&same=1,2&same=3,4
                    tiles=🍎🀄🀄🍎                          | tiles=1,2,2,1&names=1f34e,1f004
                    tiles=AA&level=7&par=30&limit=60&bends=1 | tiles=1,1&level=7&par=30&limit=60&bends=1
                    """)
    void anAddressHasOneQueryThatReadsBack(String address, String query) {
        Setup setup = parse(address);
        assertThat(setup.query()).isEqualTo(query);
        assertThat(Setup.ofQuery(query)).isEqualTo(setup);
    }

    @Test
    void namesNeedNoEscapeAndOutlastTheirNeighbours() {
        FaceNames names = new FaceNames(Map.of(3, "❤️&#"));
        Setup setup = Setup.practiceOn(Board.parse("3,3"), names);
        assertThat(setup.query()).isEqualTo("tiles=3,3&names=,,2764.fe0f.26.23&practice=1");
        assertThat(Setup.ofQuery(setup.query()).names()).isEqualTo(names);
    }

    @Test
    void theClassicGameIsAWholeMahjongSet() {
        Board board = parse("board=classic").deal();
        int[] tilesOfFace = new int[43];
        board.tiles().forEach(cell -> tilesOfFace[board.face(cell)]++);
        for (int face = 1; face <= 42; face++) {
            assertThat(tilesOfFace[face]).isEqualTo(face <= 34 ? 4 : 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "2o/3o, 2", "2o/2, 2", "0o2o, 1", "31o, 1", "20o11., 1", "2o/o#o, 2", "99999999999o, 1"})
    void aBrokenLayoutNamesItsRow(String layout, String row) {
        assertRefused(() -> parse("layout=" + layout), Problem.BAD_LAYOUT_CODE, row, "30");
    }

    @ParameterizedTest
    @CsvSource({"apple", "110000", "a", "-41"})
    void brokenNamesAreRefused(String names) {
        assertRefused(() -> parse("tiles=1,1&names=" + names), Problem.BAD_NAMES);
    }

    private static Setup parse(String address) {
        return Setup.parse(Params.parse(address), new Day(0), 5);
    }
}
