package tsume.engine.shisen.game;

import java.util.List;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/**
 * A game in progress. It keeps the literal board, so it never depends on dealing again.
 *
 * @param startedAt milliseconds since 1970, as is {@code savedAt}
 */
public record SavedGame(
        Setup setup, Board start, List<Action> actions, double clockMillis, double startedAt, double savedAt) {
    // Reading a game replays it. These limits bound that work, and only practice can pass the first two.
    private static final int MAX_ACTIONS = 2_000;
    private static final int MAX_SEARCHES = 50;
    private static final int MOST_IMPORTED = 5 * SavedGames.KEPT;

    public static final Format<SavedGame> FORMAT =
            new Format<>("shisen-game", SavedGame::write, SavedGame::read).importingAtMost(MOST_IMPORTED);

    /** A game with too long a past is saved as if it had begun on its present board. */
    public static SavedGame of(Setup setup, Game game, double clockMillis, double startedAt, double savedAt) {
        List<Action> actions = game.actions();
        return isTooLong(actions)
                ? new SavedGame(setup, game.board(), List.of(), clockMillis, startedAt, savedAt)
                : new SavedGame(setup, game.start(), actions, clockMillis, startedAt, savedAt);
    }

    public Game replay() {
        return Game.replay(start, setup.rules(), actions, clockMillis);
    }

    private List<Object> write() {
        return List.of(setup.query(), start, Text.join(" ", actions), clockMillis, startedAt, savedAt);
    }

    private static SavedGame read(Fields fields) {
        Setup setup = Setup.ofQuery(fields.text());
        Board start = Board.parse(fields.text());
        List<Action> actions = Action.parseAll(fields.text());
        SavedGame saved = new SavedGame(setup, start, actions, fields.millis(), fields.millis(), fields.millis());
        if (isTooLong(actions) || saved.replay().isOver()) {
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
