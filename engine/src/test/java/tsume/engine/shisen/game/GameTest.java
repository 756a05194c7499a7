package tsume.engine.shisen.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Action.Aid;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Route;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.game.Event.Plain;
import tsume.engine.shisen.game.Game.Status;

class GameTest {
    private static final Rules FALLING = Rules.STANDARD.with(Slide.DOWN);

    /** Removing the two C leaves A and B crossed. */
    private static final String DEAD_END = "ABC/BAC";

    @Test
    void aTapSelectsAndASecondLetsGo() {
        Game game = game("AABB");
        assertThat(tap(game, "A1")).isEqualTo(new Event.Selected(Cell.parse("A1")));
        assertThat(tap(game, "A1")).isEqualTo(Plain.DESELECTED);
        assertThat(game.selected()).isEmpty();
        assertThat(game.deselect()).isEqualTo(Plain.IGNORED);
    }

    @Test
    void aShuffleThatNoDealCouldFollowChangesNothingWhileAMoveIsLeft() {
        Board walledIn = Board.ofQuery("tiles=1,x,1,2,2&border=closed");
        Game game = new Game(walledIn, GameMode.standard(), 0);
        assertThat(game.perform(Aid.SHUFFLE, 0)).isEqualTo(Plain.NO_DEAL);
        assertThat(game.board()).isEqualTo(walledIn);
        assertThat(game.shufflesLeft()).contains(Game.SHUFFLES);
        assertThat(game.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aTapOnAnotherKindMovesTheSelectionAndOneOnAGapLeavesIt() {
        Game game = game("AA.BB");
        tap(game, "A1");
        tap(game, "D1");
        assertThat(tap(game, "C1")).isEqualTo(Plain.IGNORED);
        assertThat(game.selected()).contains(Cell.parse("D1"));
    }

    @Test
    void twoEqualTilesThatLinkLeave() {
        Game game = game("1122");
        tap(game, "D1");
        assertThat(tap(game, "C1"))
                .isEqualTo(new Event.Removed(
                        Move.parse("D1-C1"), 2, new Route(List.of(Cell.parse("D1"), Cell.parse("C1")))));
        assertThat(game.board()).isEqualTo(Board.parse("11.."));
        assertThat(game.selected()).isEmpty();
    }

    @Test
    void twoEqualTilesThatDoNotLinkStayAndSayWhy() {
        Game game = game(DEAD_END);
        tap(game, "A1");
        assertThat(tap(game, "B2"))
                .isInstanceOfSatisfying(
                        Event.Blocked.class,
                        blocked -> assertThat(blocked.reason()).isInstanceOf(Link.TooManyBends.class));
        assertThat(game.board()).isEqualTo(game.start());
        assertThat(game.selected()).isEmpty();
        assertThat(game.log().actions()).isEmpty();
    }

    @Test
    void clearingTheBoardWinsAndStopsTheClock() {
        Game game = game("AA");
        game.perform(Move.parse("A1-B1"), 4000);
        game.resume(5000);
        assertThat(game.status()).isEqualTo(Status.WON);
        assertThat(game.clockMillis(9000)).isEqualTo(4000);
        assertThat(game.perform(Aid.SHUFFLE, 9000)).isEqualTo(Plain.IGNORED);
    }

    @Test
    void stuckWithAShuffleLeftAsksForItWhileTheClockRuns() {
        Game game = game(DEAD_END);
        game.perform(Move.parse("C1-C2"), 1000);
        assertThat(game.status()).isEqualTo(Status.STUCK);
        assertThat(game.clockMillis(7000)).isEqualTo(7000);
        assertThat(game.perform(Aid.SHUFFLE, 7000)).isEqualTo(Plain.SHUFFLED);
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.score(8000)).isEqualTo(new Score(8, 0, 1));
    }

    @Test
    void aBoardCanBeStuckFromTheStart() {
        assertThat(game("AB/BA").status()).isEqualTo(Status.STUCK);
    }

    @Test
    void stuckWithNoShuffleLeftLoses() {
        // No shuffle can give B and C a twin.
        Game game = game("AABC");
        play(game, "shuffle shuffle");
        game.perform(game.board().hint().orElseThrow(), 3000);
        assertThat(game.status()).isEqualTo(Status.LOST);
        assertThat(game.board().tiles()).hasSize(2);
        assertThat(game.clockMillis(9000)).isEqualTo(3000);
    }

    @Test
    void stuckIsJudgedAfterAShuffleToo() {
        Game game = game("AB");
        assertThat(play(game, "shuffle").status()).isEqualTo(Status.STUCK);
        assertThat(play(game, "shuffle").status()).isEqualTo(Status.LOST);
    }

    @Test
    void twoShufflesAreFreeAndThereIsNoThird() {
        Game game = play(game("AABBCCDD"), "shuffle shuffle");
        Board board = game.board();
        assertThat(game.perform(Aid.SHUFFLE, 0)).isEqualTo(Plain.NO_SHUFFLES_LEFT);
        assertThat(game.board()).isEqualTo(board);
        assertThat(game.score(10_000).seconds()).isEqualTo(10);
    }

    @Test
    void threeHintsCostFifteenSecondsEachAndThereIsNoFourth() {
        Game game = play(game("AABBCCDD"), "hint A1-B1 hint C1-D1");
        assertThat(game.perform(Aid.HINT, 0)).isEqualTo(new Event.Hinted(Move.parse("E1-F1")));
        assertThat(play(game, "E1-F1").perform(Aid.HINT, 0)).isEqualTo(Plain.NO_HINTS_LEFT);
        assertThat(game.score(10_000).seconds()).isEqualTo(55);
    }

    @Test
    void aHintIsPaidForOnceAndLastsUntilTheBoardChanges() {
        Game game = play(game("AABB"), "hint hint");
        assertThat(game.score(0).hints()).isEqualTo(1);
        assertThat(game.hint()).contains(Move.parse("A1-B1"));
        assertThat(play(game, "C1-D1").hint()).isEmpty();
    }

    @Test
    void aHintWithNoPairSaysToShuffleAndCostsNothing() {
        Game game = game("AB/BA");
        assertThat(game.perform(Aid.HINT, 0)).isEqualTo(Plain.SHUFFLE_NEEDED);
        assertThat(game.score(0)).isEqualTo(new Score(0, 0, 0));
    }

    @Test
    void aPauseStopsTheClockAndAllPlay() {
        Game game = new Game(Board.parse("AABB"), GameMode.standard(), 1000);
        game.pause(3000);
        game.pause(4000);
        assertThat(game.status()).isEqualTo(Status.PAUSED);
        assertThat(tap(game, "A1")).isEqualTo(Plain.IGNORED);
        assertThat(play(game, "A1-B1 hint shuffle").log().actions()).isEmpty();
        game.resume(60_000);
        game.resume(60_200);
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.clockMillis(60_500)).isEqualTo(2500);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "499, 0", "500, 1", "61499.9, 61", "62500, 63"})
    void theScoreRoundsToTheNearestSecond(double millis, int seconds) {
        assertThat(game("AA").score(millis).seconds()).isEqualTo(seconds);
    }

    @Test
    void undoAndRedoAreForPracticeOnly() {
        Game game = play(game("AABB"), "A1-B1");
        assertThat(game.perform(Aid.UNDO, 0)).isEqualTo(Plain.IGNORED);
        assertThat(game.perform(Aid.REDO, 0)).isEqualTo(Plain.IGNORED);
        assertThat(game.board().tiles()).hasSize(2);
    }

    @Test
    void undoRestoresTheBoardButNotWhatWasSpent() {
        Game game = play(practice("AABB"), "hint A1-B1 shuffle undo undo");
        assertThat(game.board()).isEqualTo(game.start());
        assertThat(game.canUndo()).isFalse();
        assertThat(game.score(5000)).isEqualTo(new Score(5, 1, 1, 0));
    }

    @Test
    void redoLastsUntilAnotherMoveIsMade() {
        Game game = play(practice("112233"), "A1-B1 undo redo");
        assertThat(game.board()).isEqualTo(Board.parse("..2233"));
        assertThat(play(game, "undo C1-D1").canRedo()).isFalse();
        assertThat(game.board()).isEqualTo(Board.parse("11..33"));
    }

    @Test
    void undoLeadsOutOfADeadEndButNotOutOfAWin() {
        assertThat(play(practice(DEAD_END), "C1-C2 undo").status()).isEqualTo(Status.PLAYING);
        Game won = play(practice("AA"), "A1-B1 undo");
        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.canUndo()).isFalse();
    }

    @Test
    void practiceHasNoLimitOnHintsOrShuffles() {
        assertThat(play(practice("AABB"), "hint shuffle ".repeat(4)).score(0)).isEqualTo(new Score(0, 4, 4, 0));
    }

    @Test
    void tilesThatFallCanBlockEveryPair() {
        String board = """
                1.
                3.
                32
                21
                """;
        assertThat(play(game(board), "A2-A3").status()).isEqualTo(Status.PLAYING);
        Game game = play(new Game(Board.parse(board).under(FALLING), GameMode.standard(), 0), "A2-A3");
        assertThat(game.board()).isEqualTo(Board.parse("../../12/21").under(FALLING));
        assertThat(game.status()).isEqualTo(Status.STUCK);
    }

    @Test
    void tilesThatFallCanOpenAPair() {
        String board = """
                712
                831
                559
                """;
        assertThat(play(game(board), "A3-B3").status()).isEqualTo(Status.STUCK);
        assertThat(play(new Game(Board.parse(board).under(FALLING), GameMode.standard(), 0), "A3-B3")
                        .status())
                .isEqualTo(Status.PLAYING);
    }

    @Test
    void aReplayComesBackPausedWhereTheGameStood() {
        Game game = play(
                new Game(Dealer.SPREAD.deal(Preset.EASY.size(), 7).board(), GameMode.practice(), 0),
                "hint A1-G1 shuffle undo redo shuffle hint");
        Game replayed = Game.replay(game.start(), GameMode.practice(), game.log(), 12_000);
        assertThat(replayed.board()).isEqualTo(game.board());
        assertThat(replayed.hint()).isEqualTo(game.hint());
        assertThat(replayed.status()).isEqualTo(Status.PAUSED);
        assertThat(replayed.score(99_000)).isEqualTo(new Score(12, 2, 2, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "AABB, B1-C1, B1-C1",
        "ABC/BAC, A1-B2, A1-B2",
        "AABB, A1-B1 undo, undo",
        "AABB, shuffle shuffle shuffle, shuffle",
        "AABB, hint hint, hint",
        "AB/BA, hint, hint",
        "AA, A1-B1 shuffle, shuffle"
    })
    void aReplayRefusesWhatCouldNotHaveHappened(String board, String actions, String refused) {
        assertRefused(
                () -> Game.replay(Board.parse(board), GameMode.standard(), ActionLog.untimed(actions(actions)), 0),
                Problem.BAD_MOVE,
                refused);
    }

    @Test
    void aReplayRefusesATileThatHasLeft() {
        assertRefused(
                () -> Game.replay(Board.parse("AABB"), GameMode.standard(), ActionLog.parse("A1-B1 A1-B1", ""), 0),
                Problem.EMPTY_CELL,
                "A1");
    }

    @Test
    void aGameNeedsTiles() {
        assertRefused(() -> game("../.."), Problem.EMPTY_BOARD);
    }

    private static Game game(String board) {
        return new Game(Board.parse(board), GameMode.standard(), 0);
    }

    private static Game practice(String board) {
        return new Game(Board.parse(board), GameMode.practice(), 0);
    }

    private static Event tap(Game game, String cell) {
        return game.tap(Cell.parse(cell), 0);
    }

    private static Game play(Game game, String actions) {
        actions(actions).forEach(action -> game.perform(action, 0));
        return game;
    }

    private static List<Action> actions(String text) {
        return Text.words(text).stream().map(Action::parse).toList();
    }
}
