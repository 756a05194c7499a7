package tsume.engine.shisen.game;

import java.util.List;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** The deals of a {@link Category} that were lost, given up or practised. With those that were won, they can set no record. */
public final class SeenDeals {
    public static final Format<Setup> FORMAT =
            new Format<>("shisen-seen", deal -> List.of(deal.query()), fields -> Setup.ofQuery(fields.text()));

    private final Store store;

    SeenDeals(Store store) {
        this.store = store;
    }

    /** Notes the deal that a setup shows, if it shows one. */
    void add(Setup setup) {
        setup.categoryGame().ifPresent(deal -> store.put(FORMAT, SavedGames.keyOf(deal), deal));
    }

    boolean contains(Setup categoryGame) {
        return store.get(FORMAT, SavedGames.keyOf(categoryGame))
                .filter(categoryGame::equals)
                .isPresent();
    }
}
