package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.store.Format;
import tsume.engine.store.Store;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;

/**
 * A runner's attempts at one puzzle, and their latest runs. Each is an entry of its own, so tabs and imports merge
 * without conflict.
 */
public final class History {
    /** Runs have numbered entries, so that saving one after each turn need not list thousands of attempts' keys. */
    private static final int RUNS_KEPT = 16;

    /** Puzzles share this format, each under its identity, unless a data file names a format of its own. */
    private static final String SHARED = "twist";

    private static final String RUN = "-run";

    private final Store store;
    private final Format<Attempt> attemptFormat;
    private final Format<SavedRun> runFormat;

    public History(Store store, PuzzleTables tables) {
        this.store = store;
        Puzzle puzzle = tables.puzzle();
        Metric metric = tables.distances().metric();
        StoredNotation notation = new StoredNotation.OfPuzzle(puzzle, metric, tables.distances()::canSolve);
        String name = Puzzles.storageName(puzzle, metric);
        boolean own = hasOwnFormats(puzzle, metric);
        attemptFormat = AttemptFormat.named(own ? name : SHARED + "/" + name, notation);
        runFormat = SavedRun.format(own ? name + RUN : SHARED + RUN + "/" + name, notation);
    }

    /** Every format, as an export or an import must know it: without tables, or the definitions that users pasted. */
    public static List<Format<?>> formats() {
        List<Format<?>> formats = new ArrayList<>(formats(SHARED, new StoredNotation.Unchecked()));
        for (Puzzle puzzle : Puzzles.readyMade()) {
            if (hasOwnFormats(puzzle, Metric.QUARTER)) {
                StoredNotation notation = new StoredNotation.OfPuzzle(puzzle, Metric.QUARTER, position -> true);
                formats.addAll(formats(Puzzles.storageName(puzzle, Metric.QUARTER), notation));
            }
        }
        return formats;
    }

    private static List<Format<?>> formats(String name, StoredNotation notation) {
        return List.of(AttemptFormat.named(name, notation), SavedRun.format(name + RUN, notation));
    }

    private static boolean hasOwnFormats(Puzzle puzzle, Metric metric) {
        return !Puzzles.storageName(puzzle, metric).equals(puzzle.identity(metric));
    }

    /** How the keys of the attempts start. */
    String attemptsKey() {
        return attemptFormat.name() + "/";
    }

    /** Oldest first. */
    public List<Attempt> attempts() {
        List<Attempt> attempts = store.all(attemptFormat);
        attempts.sort((a, b) -> {
            int later = Double.compare(a.finishedAt(), b.finishedAt());
            return later != 0 ? later : a.round() - b.round();
        });
        return attempts;
    }

    void add(Attempt attempt) {
        store.put(attemptFormat, AttemptFormat.idOf(attempt), attempt);
    }

    public Optional<SavedRun> run(int id) {
        return runAt(slotFor(id)).filter(run -> run.id() == id);
    }

    /** A new run takes the place of the one left longest ago. */
    public void keep(SavedRun run) {
        if (runFormat.fits(run)) {
            store.put(runFormat, Integer.toString(slotFor(run.id())), run);
        }
    }

    /** Whether another run has shown this deal, in a tab that is open or gone. */
    boolean isShownElsewhere(Deal deal, int id) {
        boolean shown = false;
        for (int slot = 0; slot < RUNS_KEPT; slot++) {
            shown |= runAt(slot)
                    .filter(run -> run.id() != id && run.shown().equals(Optional.of(deal)))
                    .isPresent();
        }
        return shown;
    }

    private int slotFor(int id) {
        int oldest = 0;
        double earliest = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < RUNS_KEPT; slot++) {
            Optional<SavedRun> run = runAt(slot);
            if (run.isPresent() && run.get().id() == id) {
                return slot;
            }
            double savedAt = run.map(SavedRun::savedAt).orElse(-1.0);
            oldest = savedAt < earliest ? slot : oldest;
            earliest = Math.min(earliest, savedAt);
        }
        return oldest;
    }

    private Optional<SavedRun> runAt(int slot) {
        return store.get(runFormat, Integer.toString(slot));
    }
}
