package tsume.lab.shisen;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import tsume.engine.Rng;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.solver.Solvability;
import tsume.engine.shisen.solver.Surveyor;
import tsume.engine.shisen.solver.Surveyor.Finding;

/**
 * Decides uniform deals of a level, whatever dealer it names. Deal <i>i</i> draws from stream <i>i</i> of the seed.
 *
 * @param limit for each deal. It is counted in steps of the search, because by any clock a deal near the limit would
 *     fall on either side of it, as the threads and the machine's load decide.
 */
public record Survey(Level.Dealt level, long seed, int deals, Duration limit) {
    private static final int LARGEST_BATCH = 64;

    /** A short survey of slow boards should still reach every thread. */
    private static final int FEWEST_BATCHES = 128;

    /** A step takes time in proportion to the board's cells. docs/solver.md has the measurements. */
    private static final double CELL_STEPS_PER_SECOND = 30e6;

    /** A board's columns are shorter than its rows, so fewer tiles slide in each step. */
    private static final double CELL_STEPS_PER_SECOND_ALONG_COLUMNS = 50e6;

    public record Counts(int solvable, int unsolvable, int undecided) {
        public int deals() {
            return solvable + unsolvable + undecided;
        }

        /** The share that is proved unsolvable. */
        public double share() {
            return new Rate(unsolvable, deals()).share();
        }

        public double low() {
            return new Rate(unsolvable, deals()).low();
        }

        /** Allows that every undecided deal is unsolvable. */
        public double high() {
            return new Rate(unsolvable + undecided, deals()).high();
        }
    }

    public Survey {
        if (deals < 1) {
            throw new IllegalArgumentException("A survey needs at least one deal, not " + deals);
        }
    }

    /** On a full board. */
    public Survey(Size size, Rules rules, long seed, int deals, Duration limit) {
        this(Level.Dealt.of(Layout.of(size), rules), seed, deals, limit);
    }

    /** Hands each finding and its deal's number to {@code each}, in order. */
    public Counts run(int threads, IntConsumer progress, ObjIntConsumer<Finding> each) {
        int[] counts = new int[Solvability.values().length];
        ObjIntConsumer<Finding> results = (finding, deal) -> {
            counts[slot(finding.solvability())]++;
            each.accept(finding, deal);
        };
        int batch = Math.min(LARGEST_BATCH, deals / FEWEST_BATCHES + 1);
        new Batches(deals, batch).run(threads, this::newSurveyor, results, progress);
        return new Counts(counts[0], counts[1], counts[2]);
    }

    private static int slot(Solvability solvability) {
        return switch (solvability) {
            case SOLVABLE -> 0;
            case UNSOLVABLE -> 1;
            case UNDECIDED -> 2;
        };
    }

    private IntFunction<Finding> newSurveyor() {
        Surveyor surveyor = new Surveyor(level.layout(), level.kinds(), level.rules());
        return deal -> surveyor.examine(new Rng(seed, deal), stepsWithinLimit());
    }

    private BooleanSupplier stepsWithinLimit() {
        double seconds = limit.toSeconds() + limit.toNanosPart() / 1e9;
        boolean alongColumns = level.rules().slides() && !level.rules().slide().isAlongRows();
        double rate = alongColumns ? CELL_STEPS_PER_SECOND_ALONG_COLUMNS : CELL_STEPS_PER_SECOND;
        long[] left = {(long) (seconds * rate / level.layout().size().cells())};
        return () -> left[0]-- > 0;
    }
}
