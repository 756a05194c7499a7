package tsume.engine.shisen;

import java.util.List;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;

/**
 * A game in progress. It keeps the literal board, so it never depends on dealing again.
 *
 * @param startedAt milliseconds since 1970, as is {@code savedAt}
 */
public record SavedGame(
        Setup setup, Board start, List<Action> actions, double clockMillis, double startedAt, double savedAt) {
    public static final Format<SavedGame> FORMAT = new Format<>("shisen-game", SavedGame::write, SavedGame::read);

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
        if (saved.replay().isOver()) {
            throw new IllegalArgumentException("Finished games are not saved");
        }
        return saved;
    }
}
