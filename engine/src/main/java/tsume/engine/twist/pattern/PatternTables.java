package tsume.engine.twist.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import tsume.engine.Workers;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.pattern.PatternPlanner.Pattern;

/**
 * The pattern tables of one puzzle. They start small, and a search improves them a step at a time for as long as a
 * step costs less than it would save. Costs are in about a nanosecond of one core.
 */
public final class PatternTables {
    /** The cost of what cannot be done. It leaves room for sums. */
    public static final long NEVER = Long.MAX_VALUE / 8;

    private static final long FIRST_ENTRIES = 1 << 17;
    private static final long MOST_ENTRIES = 2_000_000_000;
    private static final int GROWTH = 16;
    private static final int DEEPEST = PatternTable.GOAL - 1;
    private static final int FILL_STEP_COST = 2;
    /** That of a new table's entry: its memory, and its share of the first filling. */
    private static final int ENTRY_COST = 3;
    /** A table that is levelling off repays its next distance this many times less. */
    private static final int LEVELLING_PENALTY = 16;

    private final Colours colours;
    private final PatternPlanner planner;
    private final Workers workers;
    private final int turns;
    private final long memory;
    private final List<PatternTable> tables = new ArrayList<>();
    private List<Pattern> patterns = List.of();
    private List<Lookup> lookups = List.of();
    private long nextEntries = FIRST_ENTRIES;
    private boolean largest;

    public PatternTables(Puzzle puzzle, List<Turn> turns, long memory, Workers workers) {
        colours = new Colours(puzzle);
        planner = new PatternPlanner(colours, turns, memory);
        this.memory = memory;
        this.workers = workers;
        this.turns = turns.size();
    }

    /** In the order in which to consult them. They hold until the next {@link #improve}. */
    public List<Lookup> lookups() {
        return lookups;
    }

    /** One for each lookup. Empty if some table shows that the position cannot be solved. */
    public Optional<int[]> patternsOf(Position position) {
        int[] coloured = colours.of(position);
        int[] patterns = new int[lookups.size()];
        for (int i = 0; i < patterns.length; i++) {
            patterns[i] = lookups.get(i).patternOf(coloured);
            if (patterns[i] == -1) {
                return Optional.empty();
            }
        }
        return Optional.of(patterns);
    }

    public long bytes() {
        return total(patterns, Pattern::bytes);
    }

    /** Roughly. */
    public long bytesOnceImproved() {
        return growingCost() <= deepeningCost() ? GROWTH * bytes() : bytes();
    }

    public long improvementCost() {
        return Math.min(growingCost(), deepeningCost());
    }

    /** Takes larger tables, or fills the present ones a turn farther. Stopped early, it leaves them usable. */
    public void improve(BooleanSupplier inTime) {
        if (growingCost() <= deepeningCost()) {
            grow(inTime);
        } else {
            long cheapest = deepeningCost();
            for (PatternTable table : tables) {
                if (deepeningCost(table) == cheapest) {
                    table.deepen(workers, inTime);
                }
            }
        }
    }

    private long growingCost() {
        return largest ? NEVER : nextEntries * Math.max(1, tables.size()) * ENTRY_COST;
    }

    private long deepeningCost() {
        long cost = NEVER;
        for (PatternTable table : tables) {
            cost = Math.min(cost, deepeningCost(table));
        }
        return cost;
    }

    private long deepeningCost(PatternTable table) {
        long cost = table.frontierSize() * turns * FILL_STEP_COST + table.entries.length / 2;
        return !canDeepen(table) ? NEVER : table.isLevellingOff() ? LEVELLING_PENALTY * cost : cost;
    }

    private boolean canDeepen(PatternTable table) {
        return !table.isComplete()
                && table.depth() < DEEPEST
                && Character.BYTES * table.frontierSize() <= memory - bytes() + total(patterns, Pattern::entries) / 2;
    }

    private void grow(BooleanSupplier inTime) {
        long each = Math.min(nextEntries, MOST_ENTRIES);
        List<Pattern> plan = planner.plan(each);
        largest = each == MOST_ENTRIES;
        while (total(plan, Pattern::bytes) > memory && each > 1) {
            largest = true;
            each /= 2;
            plan = planner.plan(each);
        }
        nextEntries = each * GROWTH;
        if (total(plan, Pattern::entries) <= total(patterns, Pattern::entries)
                || total(plan, Pattern::bytes) > memory) {
            return;
        }
        // The old tables must be gone before the new ones take their memory.
        tables.clear();
        patterns = plan;
        lookups = List.of();
        for (Pattern pattern : plan) {
            PatternTable table = new PatternTable(pattern.rows(), pattern.columns());
            tables.add(table);
            boolean inGoodTime = true;
            while (inGoodTime && canDeepen(table) && table.frontierSize() * turns <= table.entries.length) {
                inGoodTime = table.deepen(workers, inTime);
            }
        }
        lookups = interleave(plan);
    }

    /** Tables take turns, since two views of one table are more alike than two tables. */
    private List<Lookup> interleave(List<Pattern> plan) {
        List<Lookup> all = new ArrayList<>();
        for (int view = 0; view < PatternPlanner.MOST_LOOKUPS; view++) {
            for (int i = 0; i < plan.size() && all.size() < PatternPlanner.MOST_LOOKUPS; i++) {
                if (view < plan.get(i).views().size()) {
                    all.add(new Lookup(tables.get(i), plan.get(i).views().get(view)));
                }
            }
        }
        return all;
    }

    private static long total(List<Pattern> patterns, ToLongFunction<Pattern> measure) {
        long total = 0;
        for (Pattern pattern : patterns) {
            total += measure.applyAsLong(pattern);
        }
        return total;
    }
}
