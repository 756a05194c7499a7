package tsume.engine.shisen.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Exhaustive;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

class CoachTest {
    @ParameterizedTest
    @EnumSource(names = {"NONE", "DOWN"})
    void findsTheMoveThatLostAsExhaustiveSearchDoes(Slide slide) {
        Set<Class<?>> seen = new HashSet<>();
        for (int seed = 0; seed < 1500; seed++) {
            List<Board> boards = playAtRandom(slide, new Rng(seed, 0));
            int winnable = (int) boards.stream()
                    .takeWhile(board -> Exhaustive.isSolvable(board.under(Rules.STANDARD.with(slide))))
                    .count();
            Assessment review = Coach.review(boards, () -> true);
            seen.add(review.getClass());
            if (review instanceof Assessment.ThrownAway lost) {
                assertThat(lost.lastWinnable()).isEqualTo(winnable - 1).isLessThan(boards.size() - 1);
                Board better = boards.get(lost.lastWinnable()).after(lost.winningMove());
                assertThat(Exhaustive.isSolvable(better.under(Rules.STANDARD.with(slide))))
                        .isTrue();
            } else {
                assertThat(winnable).isEqualTo(review instanceof Assessment.StillWinnable ? boards.size() : 0);
            }
        }
        assertThat(seen).contains(Assessment.StillWinnable.class, Assessment.ThrownAway.class);
    }

    @Test
    void blamesNoMoveOnABoardThatWasNeverWinnable() {
        List<Board> boards = List.of(Board.parse("ABC/BAC"), Board.parse("AB./BA."));
        assertThat(Coach.review(boards, () -> true)).isEqualTo(new Assessment.NeverWinnable());
    }

    @Test
    void isUndecidedWhenToldToStop() {
        List<Board> boards = List.of(Dealer.SPREAD.deal(Preset.HARD.size(), 1).board());
        assertThat(Coach.review(boards, () -> false)).isEqualTo(new Assessment.Undecided());
    }

    private static List<Board> playAtRandom(Slide slide, Rng rng) {
        Board board = Dealer.UNIFORM
                .deal(new Size(4, 4), Rules.STANDARD.with(slide), rng)
                .board();
        List<Board> boards = new ArrayList<>(List.of(board));
        while (!board.moves().isEmpty()) {
            board = board.after(rng.pick(board.moves()));
            boards.add(board);
        }
        return boards;
    }
}
