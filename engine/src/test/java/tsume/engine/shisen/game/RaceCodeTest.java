package tsume.engine.shisen.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Action.Aid;
import tsume.engine.shisen.Move;

class RaceCodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "board=hard&seed=7",
                "board=classic&seed=7&gravity=1",
                "daily=2026-12-25",
                "layout=.4o./2o2x2o/6o&kinds=4&seed=3&slide=left",
                "tiles=1,2,2,1/3,4,4,3&level=3&par=20&limit=999"
            })
    void theGhostHasTheGamesScoreAndPace(String query) {
        Setup setup = Setup.ofQuery(query);
        Game game = win(setup, List.of(Aid.HINT, Aid.SHUFFLE, Aid.UNDO, Aid.REDO));
        Ghost ghost = Ghost.of(setup, RaceCode.of(setup, game).orElseThrow());
        assertThat(ghost.score()).isEqualTo(game.score(0));
        List<Integer> times = game.log().times();
        assertThat(ghost.splits()).hasSameSizeAs(times);
        for (int i = 1; i < times.size(); i++) {
            double exact = times.get(i) + 1000 * game.score(0).penaltySeconds();
            assertThat(ghost.splits().get(i).millis()).isBetween(exact - 499, exact);
        }
    }

    @Test
    void aHardBoardTakesAboutAHundredCharacters() {
        for (int seed = 0; seed < 5; seed++) {
            Setup setup = Category.HARD.game(seed);
            assertThat(RaceCode.of(setup, win(setup, List.of())).orElseThrow()).matches("[0-9A-Za-z]{80,110}");
        }
    }

    @Test
    void everyCutOrChangedCodeIsRefusedAndSoIsAnotherBoard() {
        Setup setup = Category.EASY.game(7);
        String code = RaceCode.of(setup, win(setup, List.of())).orElseThrow();
        for (int i = 0; i < code.length(); i++) {
            String head = code.substring(0, i);
            for (String damaged : List.of(head, head + (code.charAt(i) == 'a' ? 'b' : 'a') + code.substring(i + 1))) {
                assertRefused(() -> Ghost.of(setup, damaged), Problem.DAMAGED_RACE);
            }
        }
        for (String tail : List.of("0", ".", "z".repeat(5_000))) {
            assertRefused(() -> Ghost.of(setup, code + tail), Problem.DAMAGED_RACE);
        }
        assertRefused(() -> Ghost.of(Category.EASY.game(8), code), Problem.DAMAGED_RACE);
    }

    @Test
    void onlyATimedWinOutsidePracticeMakesARace() {
        Setup setup = Setup.ofQuery("tiles=1,1");
        assertThat(RaceCode.of(setup, new Game(setup.deal(), setup.mode(), 0))).isEmpty();
        assertThat(RaceCode.of(setup.asPractice(), win(setup.asPractice(), List.of())))
                .isEmpty();
        assertThat(RaceCode.of(setup, Game.replay(setup.deal(), setup.mode(), ActionLog.parse("A1-B1", ""), 900)))
                .isEmpty();
    }

    @Test
    void theCoachsHintsAndPairsTappedBackwardsAreCarried() {
        Setup setup = Setup.ofQuery("tiles=1,1,2,2&level=1&par=9");
        Game game = Game.replay(
                setup.deal(), setup.mode(), ActionLog.parse("hint:C1-D1 D1-C1 A1-B1", "0 0 90000 700"), 90_700);
        assertThat(Ghost.of(setup, RaceCode.of(setup, game).orElseThrow()).splits())
                .containsExactly(
                        new Ghost.Split(0, 4),
                        new Ghost.Split(5_000, 4),
                        new Ghost.Split(95_000, 2),
                        new Ghost.Split(95_500, 0));
    }

    /** Plays at random, at up to seven seconds an action, until a game is won. */
    private static Game win(Setup setup, List<Action> opening) {
        for (int attempt = 0; ; attempt++) {
            Rng rng = new Rng(attempt, 0);
            Game game = new Game(setup.deal(), setup.mode(), 0);
            double now = 0;
            for (int i = 0; !game.isOver(); i++) {
                List<Move> moves = game.board().moves();
                now += 300 + rng.below(6_700);
                game.perform(
                        i < opening.size() ? opening.get(i) : moves.isEmpty() ? Aid.SHUFFLE : rng.pick(moves), now);
            }
            if (game.status() == Game.Status.WON) {
                return game;
            }
        }
    }
}
