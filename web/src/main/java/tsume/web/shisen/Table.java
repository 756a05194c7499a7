package tsume.web.shisen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Day;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Event.Plain;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.game.Win;
import tsume.engine.store.Store;
import tsume.web.Host;

/** One game on screen. It keeps the game saved, and files the win when the board is cleared. */
final class Table {
    private final Host host;
    private final Store store;
    private final SavedGames savedGames;
    private final Setup setup;
    private final double startedAt;
    private final Game game;
    private double savedAt;
    private Optional<Win> previousBest;
    private int streak;
    private @Nullable Board judged;
    private Outlook outlook = Outlook.UNDECIDED;

    private Table(Host host, Store store, Setup setup, Game game, double startedAt) {
        this.host = host;
        this.store = store;
        this.setup = setup;
        this.game = game;
        this.startedAt = startedAt;
        savedGames = new SavedGames(store);
        previousBest = best();
    }

    /** Deals a game and starts its clock. */
    static Table deal(Host host, Store store, Setup setup) {
        Board board = setup.deal();
        Table table = new Table(host, store, setup, new Game(board, setup.rules(), host.ticks()), host.now());
        table.savedGames.makeRoom();
        table.keep();
        return table;
    }

    /** Lays a saved game out, paused. */
    static Table restore(Host host, Store store, SavedGame saved) {
        Table table = new Table(host, store, saved.setup(), saved.replay(), saved.startedAt());
        table.savedAt = saved.savedAt();
        return table;
    }

    /** Leaves the saving to the {@link #keep} that follows once the tap is on the screen. */
    Event tap(Cell cell) {
        return fileIfOver(game.tap(cell, host.ticks()));
    }

    Event perform(Action action) {
        Event event = fileIfOver(game.perform(action, host.ticks()));
        keep();
        return event;
    }

    /** Goes back to a board that the coach found winnable. */
    Event rewind(int undos) {
        Event event = Plain.STILL_WINNABLE;
        for (int undone = 0; undone < undos; undone++) {
            event = game.perform(Action.Aid.UNDO, host.ticks());
        }
        if (game.status() != Game.Status.PAUSED) {
            judge(Outlook.WINNABLE);
        }
        keep();
        return event;
    }

    /** Takes in what the solver found out about the present board. */
    void judge(Outlook found) {
        judged = game.board();
        outlook = found;
        if (found == Outlook.LOST) {
            game.provedLost(host.ticks());
        }
        if (game.isOver()) {
            savedGames.discard(setup);
        }
    }

    /** Empty until the present board has been judged. */
    Optional<Outlook> outlook() {
        return game.board().equals(judged) ? Optional.of(outlook) : Optional.empty();
    }

    void pause() {
        if (isRunning()) {
            game.pause(host.ticks());
            save();
        }
    }

    /** Returns the table to go on with, which is another if a second tab has played this game further. */
    Table resume() {
        if (game.status() != Game.Status.PAUSED) {
            return this;
        }
        Table latest = savedGames
                .find(setup)
                .filter(saved -> saved.savedAt() != savedAt)
                .map(saved -> restore(host, store, saved))
                .orElse(this);
        latest.game.resume(host.ticks());
        latest.save();
        return latest;
    }

    /** Saves a running game, clock and all, because a tab can be killed without warning. */
    void keep() {
        if (isRunning()) {
            save();
        }
    }

    Setup setup() {
        return setup;
    }

    Game game() {
        return game;
    }

    /** The time to beat: this game's own win is not in it. */
    Optional<Win> previousBest() {
        return previousBest;
    }

    /** The streak once this daily board was won. */
    int streak() {
        return streak;
    }

    private boolean isRunning() {
        return !game.isOver() && game.status() != Game.Status.PAUSED;
    }

    private Event fileIfOver(Event event) {
        if (event == Plain.IGNORED || !game.isOver()) {
            return event;
        }
        // Dropping the save first frees more room than the win needs.
        savedGames.discard(setup);
        if (game.status() == Game.Status.WON && setup.keepsWins()) {
            previousBest = best();
            Win win = new Win(setup, startedAt, game.score(host.ticks()));
            store.put(Win.FORMAT, win.id(), win);
            streak = setup.day().isPresent() ? Records.in(store).streak(Day.inKorea(host.now())) : 0;
        }
        return event;
    }

    private void save() {
        savedAt = host.now();
        savedGames.save(SavedGame.of(setup, game, game.clockMillis(host.ticks()), startedAt, savedAt));
    }

    private Optional<Win> best() {
        return setup.setsRecords() ? Records.in(store).best(setup) : Optional.empty();
    }
}
