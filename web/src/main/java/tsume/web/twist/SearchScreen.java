package tsume.web.twist;

import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import tsume.codegen.Commands;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Workers;
import tsume.engine.twist.any.AnyOutcome;
import tsume.engine.twist.any.AnySolver;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Solves one position of a puzzle that is too large for a table. It runs in a worker, which the page ends to stop it. */
@Commands(value = "twist-search", module = "search")
public final class SearchScreen {
    private static final int FIRST_MILLIS = 20_000;
    private static final int FURTHER_MILLIS = 120_000;
    /** A phone closes a tab that takes much more. */
    private static final long MEMORY_BYTES = 128L << 20;

    private final DoubleSupplier clock;
    private final Consumer<SearchView> listener;
    private Finding best = Finding.none(Standing.UNDECIDED);
    private double started;
    private int allowed;
    private int percent;

    /** The listener hears of each shorter solution, and of each hundredth of the time that passes. */
    public SearchScreen(DoubleSupplier clock, Consumer<SearchView> listener) {
        this.clock = clock;
        this.listener = listener;
    }

    /** Tries to beat any {@code moves} that solve the {@code position}. One who asks to look {@code further} waits longer. */
    public SearchView solve(Params params) {
        started = clock.getAsDouble();
        allowed = params.has("further") ? FURTHER_MILLIS : FIRST_MILLIS;
        Puzzle puzzle = PuzzleScreen.parse(params, new Notes());
        Metric metric = PuzzleScreen.metric(params);
        Position start = puzzle.parsePosition(params.get("position"));
        best = Finding.kept(puzzle, metric, start, params);
        AnyOutcome outcome = new AnySolver(puzzle, metric, MEMORY_BYTES, Workers.ONE)
                .solve(start, this::inTime, moves -> tell(best.or(moves), percent));
        return new SearchView(after(outcome), 100);
    }

    private Finding after(AnyOutcome outcome) {
        if (outcome instanceof AnyOutcome.Solved solved) {
            return best.or(solved.moves()).needing(solved.atLeast());
        }
        return outcome instanceof AnyOutcome.Undecided undecided
                ? best.needing(undecided.atLeast())
                : Finding.none(Standing.UNSOLVABLE);
    }

    private boolean inTime() {
        double elapsed = clock.getAsDouble() - started;
        // A slow device would otherwise throw its work away just short of an answer.
        if (elapsed >= allowed && best.standing() == Standing.UNDECIDED) {
            allowed = FURTHER_MILLIS;
        }
        tell(best, (int) Math.min(100, 100 * elapsed / allowed));
        return elapsed < allowed;
    }

    private void tell(Finding finding, int used) {
        if (used != percent || !finding.equals(best)) {
            best = finding;
            percent = used;
            listener.accept(new SearchView(finding, used));
        }
    }
}
