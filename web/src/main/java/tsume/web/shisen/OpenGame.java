package tsume.web.shisen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Day;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameId;
import tsume.engine.shisen.game.Ghost;
import tsume.engine.shisen.game.LevelWin;
import tsume.engine.shisen.game.RecordStatus;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Score;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.game.Win;
import tsume.engine.shisen.speed.SpeedSample;
import tsume.engine.store.Store;
import tsume.web.Host;

/** One game on screen. It keeps the game saved, follows other tabs that play it, and files it once when it ends. */
final class OpenGame {
    private record Drawn(Board board, BoardView view) {}

    private final Host host;
    private final Store store;
    private final SavedGames savedGames;
    private final Game game;
    private final GameName name;
    private final Coaching coaching = new Coaching(this);
    /** The save that this tab last wrote or read. */
    private SavedGame saved;

    private Optional<RecordStatus> record;
    private @Nullable Drawn drawn;
    private boolean speedSampleDue;

    /** Lays a game out with its clock stopped. */
    OpenGame(Host host, Store store, SavedGame saved) {
        this.host = host;
        this.store = store;
        this.saved = saved;
        savedGames = new SavedGames(store);
        game = saved.replay();
        name = GameName.of(saved.setup(), game.board());
        record = readRecord();
    }

    /** Leaves the saving, and a win's speed sample, to the {@link #keep} that follows once the tap is on the screen. */
    Event tap(Cell cell) {
        Event event = game.tap(cell, host.ticks());
        fileResultIfOver();
        return event;
    }

    Event perform(Action action) {
        Event event = game.perform(action, host.ticks());
        keep();
        return event;
    }

    /** Undoes even while the game is paused, and leaves it as paused as it was. */
    Event rewind(int undos) {
        boolean running = game.isRunning();
        game.resume(host.ticks());
        Event event = Event.Plain.STILL_WINNABLE;
        for (int undone = 0; undone < undos; undone++) {
            event = game.perform(Action.Aid.UNDO, host.ticks());
        }
        if (!running) {
            game.pause(host.ticks());
        }
        save(saved.paused());
        finishIfOver();
        return event;
    }

    void provedLost() {
        game.provedLost(host.ticks());
        finishIfOver();
    }

    void giveUp() {
        game.giveUp(host.ticks());
        finishIfOver();
    }

    /** Takes on a ghost, and waits for the player to go on. */
    void race(Ghost ghost) {
        saved = saved.against(ghost);
        game.pause(host.ticks());
        save(true);
    }

    /** Stops the clock until the player goes on, however often the page is opened. */
    void pause() {
        if (game.isRunning() || !saved.paused()) {
            game.pause(host.ticks());
            save(true);
        }
    }

    /** Stops the clock only while the page is away. */
    void suspend() {
        if (game.isRunning()) {
            game.pause(host.ticks());
            save(false);
        }
        fileSpeedSample();
    }

    void resume() {
        game.resume(host.ticks());
        keep();
    }

    /** Starts the clock, unless the player left the game paused. */
    void resumeAsLeft() {
        if (!saved.paused()) {
            resume();
        }
    }

    /** Saves a running game, clock and all, because a tab can be killed without warning. */
    void keep() {
        game.checkCountdown(host.ticks());
        if (game.isRunning()) {
            save(false);
        }
        finishIfOver();
    }

    /** Returns the open game to go on with, which is another if a second tab or an import has taken this game further. */
    OpenGame follow() {
        SavedGame stored =
                saved.isFinished() ? saved : savedGames.stored(setup()).orElse(saved);
        boolean sameGame = stored.id().equals(id());
        if (stored.equals(saved) || (!sameGame && stored.isFinished())) {
            return this;
        }
        if (sameGame && stored.isBehind(game)) {
            game.catchUp(stored.clockMillis(), host.ticks());
            saved = stored;
            return this;
        }
        OpenGame further = new OpenGame(host, store, stored);
        if (game.isRunning()) {
            further.game.resume(host.ticks());
        }
        return further;
    }

    /** Whether this is a daily that counts for the streak, while a new start of it no longer would. */
    boolean restartLosesTheDay() {
        Day today = Day.inKorea(host.now());
        return id().beganOnItsDay()
                && setup().day()
                        .filter(day -> !day.equals(today) && !Records.in(store).countsForStreak(day))
                        .isPresent();
    }

    GameId id() {
        return saved.id();
    }

    Setup setup() {
        return saved.setup();
    }

    Game game() {
        return game;
    }

    GameName name() {
        return name;
    }

    BoardView boardView() {
        if (drawn == null || !drawn.board().equals(game.board())) {
            drawn = new Drawn(game.board(), BoardView.of(game.board()));
        }
        return drawn.view();
    }

    Optional<Ghost> rival() {
        return saved.rival();
    }

    Coaching coaching() {
        return coaching;
    }

    /** Empty for a game that is neither of a category nor a daily. */
    Optional<RecordStatus> record() {
        return record;
    }

    /** A filed win speaks for its game, whose moves may be gone. */
    Score score() {
        return record.flatMap(RecordStatus::win).map(Win::score).orElseGet(() -> game.score(host.ticks()));
    }

    private void save(boolean paused) {
        if (!game.isOver()) {
            saved = saved.playedTo(game, game.clockMillis(host.ticks()), host.now(), paused);
            savedGames.save(saved);
        }
    }

    private void finishIfOver() {
        fileResultIfOver();
        fileSpeedSample();
    }

    /** It finds every link of every board that was played, which is too slow for the winning tap. */
    private void fileSpeedSample() {
        if (speedSampleDue) {
            speedSampleDue = false;
            SpeedSample.file(id(), game, store);
        }
    }

    private void fileResultIfOver() {
        if (saved.isFinished() || game.isRunning() || !game.isOver()) {
            return;
        }
        boolean counts = game.status() == Game.Status.WON
                && readRecord().map(RecordStatus::awaitsWin).orElse(setup().keepsWins());
        saved = saved.playedTo(game, game.clockMillis(host.ticks()), host.now(), false);
        savedGames.finish(saved, counts ? Optional.of(new Win(id(), game.score(host.ticks()))) : Optional.empty());
        speedSampleDue = true;
        LevelWin.of(id(), game).ifPresent(win -> store.put(LevelWin.FORMAT, win.id(), win));
        record = readRecord();
    }

    private Optional<RecordStatus> readRecord() {
        return setup().setsRecords()
                ? Optional.of(RecordStatus.of(id(), store, Day.inKorea(host.now())))
                : Optional.empty();
    }
}
