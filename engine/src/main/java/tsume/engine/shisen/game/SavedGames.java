package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.SavedGame.Stage;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/**
 * Takes games through their life. Each setup has at most one unfinished game and its last finished one. A game in play
 * leaves only when it ends, or when the player restarts or deletes it.
 */
public final class SavedGames {
    private record Keyed(Setup setup, String key) {}

    /** How many games are kept that were dealt and never played. */
    public static final int UNTOUCHED_KEPT = 10;
    /** How many finished games keep their moves for a review. Wins are kept apart, and for good. */
    public static final int FINISHED_KEPT = 100;

    /** Finding the oldest finished games replays them all, so that waits until this many can go. */
    private static final int FINISHED_DROPPED_AT_ONCE = 20;

    private static final int CLOCK_STEP_MILLIS = 1000;

    private final Store store;
    private final SeenDeals seen;
    /** Every tap looks its game up, and a key is slow to make from a query that holds a whole board. */
    private @Nullable Keyed lastKeyed;

    public SavedGames(Store store) {
        this.store = store;
        seen = new SeenDeals(store);
    }

    /** Deals a new game, which takes the place of the setup's unfinished one. */
    public SavedGame deal(Setup setup, double now) {
        // A game refuses an empty board, which must happen before anything is stored or dropped.
        Board board = new Game(setup.deal(), setup.mode(), 0).start();
        // Some browsers round their clock, and the new game must not pass for the last.
        double startedAt = stored(setup)
                .map(last -> last.id().startedAt())
                .filter(last -> last >= now && last < now + CLOCK_STEP_MILLIS)
                .map(last -> last + 1)
                .orElse(now);
        SavedGame game = SavedGame.dealt(new GameId(setup, startedAt), board);
        dropUntouchedGames();
        if (setup.category().isEmpty()) {
            seen.add(setup);
        }
        return game;
    }

    /** The game that a setup's address opens: the unfinished one, or else the last that ended. */
    public Optional<SavedGame> find(Setup setup) {
        Optional<SavedGame> stored =
                stored(setup).filter(game -> !(game.isFinished() && game.id().beganEarly()));
        if (!setup.setsRecords() || stored.filter(SavedGame::isFinished).isPresent()) {
            return stored;
        }
        Records records = Records.in(store);
        return (stored.isPresent() ? records.winOf(stored.get().id()) : records.bestOnDeal(setup))
                .map(SavedGame::of)
                .or(() -> stored);
    }

    /** Like {@link #find}, but quick enough for every tap, since it leaves the wins unread. */
    public Optional<SavedGame> stored(Setup setup) {
        Optional<SavedGame> finished = get(SavedGame.FINISHED, setup);
        return get(SavedGame.UNFINISHED, setup)
                .filter(game -> finished.isEmpty() || !finished.get().id().equals(game.id()))
                .or(() -> finished);
    }

    /** Empty once the game's moves are no longer kept. */
    public Optional<SavedGame> finished(GameId id) {
        return get(SavedGame.FINISHED, id.setup()).filter(game -> game.id().equals(id));
    }

    /** Newest first. An import can bring back the middle of a game that has ended, which is dropped here. */
    public List<SavedGame> unfinished() {
        List<SavedGame> games = newestFirst(SavedGame.UNFINISHED);
        if (games.isEmpty()) {
            return games;
        }
        Records records = Records.in(store);
        for (SavedGame game : List.copyOf(games)) {
            if (stored(game.setup()).filter(SavedGame::isFinished).isPresent()
                    || records.winOf(game.id()).isPresent()) {
                store.remove(SavedGame.UNFINISHED, key(game.setup()));
                games.remove(game);
            }
        }
        return games;
    }

    public void save(SavedGame game) {
        store.put(SavedGame.UNFINISHED, key(game.setup()), game);
    }

    /** Files a game that has ended, with its win if that counts. */
    public void finish(SavedGame game, Optional<Win> win) {
        // Dropping the save first frees more room than the win needs.
        store.remove(SavedGame.UNFINISHED, key(game.setup()));
        if (win.isPresent()) {
            store.put(Win.FORMAT, win.get().id(), win.get());
        } else {
            seen.add(game.setup());
        }
        store.put(SavedGame.FINISHED, key(game.setup()), game);
        if (store.count(SavedGame.FINISHED.name()) >= FINISHED_KEPT + FINISHED_DROPPED_AT_ONCE) {
            List<SavedGame> games = newestFirst(SavedGame.FINISHED);
            for (int i = FINISHED_KEPT; i < games.size(); i++) {
                store.remove(SavedGame.FINISHED, key(games.get(i).setup()));
            }
        }
    }

    /** Deletes the setup's unfinished game. */
    public void discard(Setup setup) {
        store.remove(SavedGame.UNFINISHED, key(setup));
        seen.add(setup);
    }

    /** Leaves room for one more. */
    private void dropUntouchedGames() {
        if (store.count(SavedGame.UNFINISHED.name()) >= UNTOUCHED_KEPT) {
            List<SavedGame> games = newestFirst(SavedGame.UNFINISHED);
            games.removeIf(game -> game.stage() != Stage.DEALT);
            for (int i = UNTOUCHED_KEPT - 1; i < games.size(); i++) {
                discard(games.get(i).setup());
            }
        }
    }

    private Optional<SavedGame> get(Format<SavedGame> format, Setup setup) {
        return store.get(format, key(setup)).filter(game -> game.setup().equals(setup));
    }

    private List<SavedGame> newestFirst(Format<SavedGame> format) {
        List<SavedGame> games = new ArrayList<>(store.all(format));
        games.sort((a, b) -> Double.compare(b.savedAt(), a.savedAt()));
        return games;
    }

    private String key(Setup setup) {
        if (lastKeyed == null || !lastKeyed.setup().equals(setup)) {
            lastKeyed = new Keyed(setup, keyOf(setup));
        }
        return lastKeyed.key();
    }

    static String keyOf(Setup setup) {
        return Integer.toHexString(setup.query().hashCode());
    }
}
