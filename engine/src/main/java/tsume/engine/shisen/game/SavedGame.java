package tsume.engine.shisen.game;

import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Size;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/**
 * A game as it is stored. It keeps the literal board, so it never depends on dealing again.
 *
 * @param savedAt milliseconds since 1970
 * @param paused whether the player left it paused, rather than running
 * @param rival the ghost that it is played against
 */
public record SavedGame(
        GameId id,
        Board start,
        ActionLog log,
        double clockMillis,
        double savedAt,
        Stage stage,
        boolean paused,
        Optional<Ghost> rival) {
    /** A game only ever goes forward through these. */
    public enum Stage {
        /** Nothing has been played. */
        DEALT,
        IN_PLAY,
        FINISHED
    }

    // Reading a game replays it. These limits bound that work, and only practice can pass the first two.
    private static final int MAX_ACTIONS = 2_000;
    private static final int MAX_SEARCHES = 50;
    private static final int MOST_IMPORTED = 500;

    private static final ActionLog FORGOTTEN = ActionLog.untimed(List.of());

    public static final Format<SavedGame> UNFINISHED = format("shisen-game", false)
            .migrating(fields -> fields.addAll(List.of(Text.keyword(Stage.IN_PLAY), "0")))
            .migrating(SavedGame::withoutTimes)
            .migrating(SavedGame::withoutRival);

    /** A format of its own, so that importing a game's end adds to a browser that holds its middle. */
    public static final Format<SavedGame> FINISHED =
            format("shisen-result", true).migrating(SavedGame::withoutTimes).migrating(SavedGame::withoutRival);

    /** A game that nobody has touched yet. */
    public static SavedGame dealt(GameId id, Board board) {
        return new SavedGame(id, board, ActionLog.FRESH, 0, id.startedAt(), Stage.DEALT, false, Optional.empty());
    }

    /** What is known of a won category or daily whose moves are no longer kept. */
    static SavedGame of(Win win) {
        Size size = win.setup()
                .categoryGame()
                .flatMap(Setup::category)
                .orElseThrow()
                .size();
        Board cleared = Board.of(new int[size.height()][size.width()]);
        double clockMillis = 1000.0 * win.score().clockSeconds();
        return new SavedGame(
                win.game(),
                cleared,
                FORGOTTEN,
                clockMillis,
                win.game().startedAt(),
                Stage.FINISHED,
                false,
                Optional.empty());
    }

    /** This game as it stands now. One with too long a past is saved as if it had begun on its present board. */
    public SavedGame playedTo(Game game, double clockMillis, double savedAt, boolean paused) {
        ActionLog played = game.log();
        Stage reached = game.isOver() ? Stage.FINISHED : played.actions().isEmpty() ? stage : Stage.IN_PLAY;
        return isTooLong(played.actions())
                ? new SavedGame(id, game.board(), FORGOTTEN, clockMillis, savedAt, reached, paused, rival)
                : new SavedGame(id, game.start(), played, clockMillis, savedAt, reached, paused, rival);
    }

    public SavedGame against(Ghost ghost) {
        return new SavedGame(id, start, log, clockMillis, savedAt, stage, paused, Optional.of(ghost));
    }

    public Setup setup() {
        return id.setup();
    }

    public boolean isFinished() {
        return stage == Stage.FINISHED;
    }

    /** Whether this save holds nothing that a game has not played already. */
    public boolean isBehind(Game game) {
        List<Action> actions = log.actions();
        List<Action> played = game.log().actions();
        return !isFinished()
                && start.equals(game.start())
                && actions.size() <= played.size()
                && actions.equals(played.subList(0, actions.size()));
    }

    public Game replay() {
        Game game = Game.replay(start, setup().mode(), log, clockMillis);
        if (isFinished()) {
            // What ends a game early is not among its actions.
            game.provedLost(0);
            game.giveUp(0);
        }
        return game;
    }

    private static Format<SavedGame> format(String name, boolean finished) {
        return new Format<>(name, SavedGame::write, fields -> read(fields, finished)).importingAtMost(MOST_IMPORTED);
    }

    private static void withoutTimes(List<String> fields) {
        fields.add("");
    }

    private static void withoutRival(List<String> fields) {
        fields.add("");
    }

    private List<Object> write() {
        return List.of(
                setup().query(),
                start,
                log.actionsText(),
                clockMillis,
                id.startedAt(),
                savedAt,
                Text.keyword(stage),
                paused ? 1 : 0,
                log.timesText(),
                rival.map(Ghost::code).orElse(""));
    }

    private static SavedGame read(Fields fields, boolean finished) {
        Setup setup = Setup.ofQuery(fields.text());
        Board start = Board.ofNumbered(fields.text()).under(setup.rules());
        String actions = fields.text();
        double clockMillis = fields.millis();
        GameId id = new GameId(setup, fields.millis());
        double savedAt = fields.millis();
        Stage stage = Text.choice(fields.text(), Stage.values());
        boolean paused = fields.number() > 0;
        ActionLog log = ActionLog.parse(actions, fields.text());
        Optional<Ghost> rival =
                Optional.of(fields.text()).filter(code -> !code.isEmpty()).map(code -> Ghost.of(setup, code));
        SavedGame saved = new SavedGame(id, start, log, clockMillis, savedAt, stage, paused, rival);
        if (isTooLong(log.actions())
                || saved.isFinished() != finished
                || saved.replay().isOver() != finished) {
            throw new IllegalArgumentException("Not a game that would be saved");
        }
        return saved;
    }

    private static boolean isTooLong(List<Action> actions) {
        int searches = 0;
        for (Action action : actions) {
            searches += action == Action.Aid.SHUFFLE || action == Action.Aid.HINT ? 1 : 0;
        }
        return actions.size() > MAX_ACTIONS || searches > MAX_SEARCHES;
    }
}
