package tsume.engine.shisen.game;

import java.util.List;
import java.util.Optional;
import tsume.engine.store.Store;

/** The unfinished games, one for each setup, so that following a link does not cost a player the daily in progress. */
public final class SavedGames {
    public static final int KEPT = 10;

    private final Store store;

    public SavedGames(Store store) {
        this.store = store;
    }

    public Optional<SavedGame> find(Setup setup) {
        return store.get(SavedGame.FORMAT, id(setup))
                .filter(saved -> saved.setup().equals(setup));
    }

    public Optional<SavedGame> latest() {
        List<SavedGame> games = newestFirst();
        return games.isEmpty() ? Optional.empty() : Optional.of(games.get(0));
    }

    public void save(SavedGame game) {
        store.put(SavedGame.FORMAT, id(game.setup()), game);
    }

    public void discard(Setup setup) {
        store.remove(SavedGame.FORMAT, id(setup));
    }

    /** Leaves room for one more by dropping those left alone the longest. */
    public void makeRoom() {
        List<SavedGame> games = newestFirst();
        for (int i = KEPT - 1; i < games.size(); i++) {
            discard(games.get(i).setup());
        }
    }

    private List<SavedGame> newestFirst() {
        List<SavedGame> games = store.all(SavedGame.FORMAT);
        games.sort((a, b) -> Double.compare(b.savedAt(), a.savedAt()));
        return games;
    }

    private static String id(Setup setup) {
        return Integer.toHexString(setup.query().hashCode());
    }
}
