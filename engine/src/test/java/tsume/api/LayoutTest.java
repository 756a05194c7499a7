package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final Legend HASHES = Legend.NONE.withWall("#");
    private static final Rules HARSH =
            Rules.STANDARD.withBends(1).with(Border.CLOSED).with(Slide.ROWS_IN);
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Layout MOAT = Layout.parse("oooooo/o#..#o/oooooo", HASHES, note -> {})
            .withKinds(4)
            .under(HARSH);

    @Test
    void dealsAndShufflesBoardsThatCanBeClearedUnderTheirRules() {
        Board board = MOAT.deal(3, Dealer.SPREAD);
        assertThat(board.rules()).isEqualTo(HARSH);
        assertThat(board.walls()).containsExactly(Cell.parse("B2"), Cell.parse("E2"));
        Board shuffled = board.shuffle(1, Dealer.PLAIN);
        assertThat(shuffled).isNotEqualTo(board);
        assertThat(List.of(board, shuffled)).allMatch(each -> each.solve(AMPLE).verdict() == Verdict.SOLVABLE);
        assertThat(Board.parsePack(board.toLevelFile("a") + shuffled.toLevelFile("b"), note -> {}))
                .containsExactly(board, shuffled);
    }

    @Test
    void aLegendMakesFacesMatch() {
        Board board = Board.parse(
                "red rose,lily,x", Legend.NONE.withSame("red rose", "lily").withEmpty("x"), note -> {});
        Grade grade = board.grade(AMPLE);
        assertThat(grade.randomWins()).isEqualTo(1);
        assertThat(grade.winningFirstMoves()).containsExactly(Move.parse("A1-B1"));
        assertThat(Board.parse("AB/BA").grade(AMPLE).verdict()).isEqualTo(Verdict.UNSOLVABLE);
    }

    @Test
    void aPolicyThatAsksTheSolverNeverNeedsAShuffle() {
        Policy perfect =
                Policy.of((board, moves, random) -> board.solve(AMPLE).moves().get(0));
        assertThat(MOAT.simulate(60, 1, Dealer.SPREAD, perfect).clearedWith(0)).isEqualTo(60);
        Policy blind = Policy.of((board, moves, random) -> moves.get(random.nextInt(moves.size())));
        Simulation games = MOAT.simulate(60, 1, Dealer.SPREAD, blind);
        assertThat(games.clearedWith(0)).isBetween(1, 59);
        assertThat(games).hasToString(MOAT.simulate(60, 1, Dealer.SPREAD, blind).toString());
    }

    @Test
    void refusesWhatCannotBeDone() {
        Policy cheat = Policy.of((board, moves, random) -> Move.parse("B2-E2"));
        assertThatThrownBy(() -> MOAT.simulate(1, 1, Dealer.SPREAD, cheat))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'B2-E2' is not a legal move");
        assertThatThrownBy(() -> MOAT.withKinds(8))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at most 7");
        assertThatThrownBy(() -> HASHES.withEmpty("#")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() ->
                        Board.parse("A#A", HASHES, note -> {}).under(HARSH).shuffle(1, Dealer.SPREAD))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("without a partner");
    }
}
