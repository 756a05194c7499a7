package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

class RulesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "rules.tsv", delimiter = '\t', numLinesToSkip = 1)
    void agreesWithTheReferenceBoards(int bends, String border, String slide, String tiles, int pairs, String verdict) {
        Board board = board(tiles, "bends=" + bends + "&border=" + border + "&slide=" + slide)
                .board();
        assertThat(board.moves()).hasSize(pairs);
        assertThat(Solver.solve(board, () -> true))
                .isInstanceOf(verdict.equals("solvable") ? Verdict.Solvable.class : Verdict.Unsolvable.class);
    }

    @ParameterizedTest
    @CsvSource({
        ".A.B.C., left, ABC....",
        ".A.B.C., right, ....ABC",
        ".A.B.C., rows-in, ..ABC..",
        ".A.B.C., rows-out, AB....C",
        "A.B#.C., left, AB.#C..",
        "A.B#.C., right, .AB#..C",
        "A.B#.C., rows-in, .AB#C..",
        "A.B#.C., rows-out, AB.#..C"
    })
    void tilesSlideUpToAWallOrTheCut(String row, String slide, String after) {
        assertThat(Text.join("", board(row, "slide=" + slide).rows().get(0))).isEqualTo(after);
    }

    @Test
    void facesOfAGroupMatchEachOtherAndNoMore() {
        Board board = board("pqrs", "same=p,q&same=r,s").board();
        assertThat(board.moves()).containsExactly(Move.parse("A1-B1"), Move.parse("C1-D1"));
        assertThat(board.rows()).isDeepEqualTo(new int[][] {{1, 2, 3, 4}});
    }

    @Test
    void groupsThatShareAFaceAreOne() {
        assertThat(new Matching(List.of(List.of(9, 4), List.of(3, 2), List.of(7), List.of(5, 9))).groups())
                .containsExactly(List.of(2, 3), List.of(4, 5, 9));
    }

    @Test
    void theClassicDealHasOneOfEachFlowerAndSeason() {
        Board board = Dealer.SPREAD
                .deal(new Size(18, 8), Rules.STANDARD.with(Matching.MAHJONG), new Rng(1, 0))
                .board();
        int[] counts = new int[43];
        board.tiles().forEach(tile -> counts[board.face(tile)]++);
        for (int face = 1; face < counts.length; face++) {
            assertThat(counts[face]).as("face %s", face).isEqualTo(face <= 34 ? 4 : 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"A#B/B.A, bends=1&border=closed&slide=rows-out&same=A B", "A/#/A, gravity=1", "A#/#A, ''"})
    void aBoardsQueryGivesItBack(String tiles, String rules) {
        Board board = board(tiles, rules).board();
        assertThat(Board.ofQuery(board.query())).isEqualTo(board);
    }

    private static NamedBoard board(String tiles, String query) {
        Params params = Params.parse("wall=#&" + query);
        return NamedBoard.parse(tiles, Legend.of(params), new Notes()).under(Rules.ofPaths(params));
    }
}
