package tsume.engine.twist.pattern;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import tsume.engine.Workers;

/**
 * How many turns bring a few pieces home, for each value of two coordinates. It is filled outwards from the goal, one
 * distance at a time and only as far as pays: an empty entry is farther than {@link #depth}.
 */
final class PatternTable {
    /** An entry is this less its distance, so that fresh memory is an empty table. */
    static final int GOAL = Byte.MAX_VALUE;

    private static final int TASKS = 64;
    private static final char[] NONE = {};

    final Coordinate rows;
    final Coordinate columns;
    final byte[] entries;

    /** For each turn, the column that it takes to each column. */
    private final char[][] columnsBefore;
    /** For each row, its columns at {@link #depth}. No rows at all if they would have taken too much room. */
    private char[][] frontier;

    private long frontierSize = 1;
    private long formerFrontierSize;
    private int depth;

    PatternTable(Coordinate rows, Coordinate columns) {
        this.rows = rows;
        this.columns = columns;
        entries = new byte[rows.size * columns.size];
        entries[0] = GOAL;
        columnsBefore = new char[columns.turns][columns.size];
        for (int turn = 0; turn < columns.turns; turn++) {
            invert(turn);
        }
        frontier = new char[rows.size][];
        Arrays.fill(frontier, NONE);
        frontier[0] = new char[1];
    }

    /** Every entry within this distance is filled. */
    int depth() {
        return depth;
    }

    /** Whether an empty entry can never be solved. */
    boolean isComplete() {
        return frontierSize == 0;
    }

    /** How many entries lie at {@link #depth}. */
    long frontierSize() {
        return frontierSize;
    }

    /** Whether most of it is likely to be filled, so that going on would rule out little more. */
    boolean isLevellingOff() {
        return frontierSize < 3 * formerFrontierSize;
    }

    /** Fills the next distance. If time runs out first it returns false, and the table stays right as far as it was. */
    boolean deepen(Workers workers, BooleanSupplier inTime) {
        if (frontier.length == 0) {
            char[][] listed = new char[rows.size][];
            workers.forEach(TASKS, task -> listFrontier(task, listed));
            frontier = listed;
        }
        char[][] next = new char[frontierSize * rows.turns <= entries.length / 4 ? rows.size : 0][];
        long[] found = new long[TASKS];
        long late = workers.sum(TASKS, task -> {
            char[] fresh = new char[columns.size + 1];
            for (int row = firstRow(task); row < firstRow(task + 1); row++) {
                if (row % 16 == 0 && !inTime.getAsBoolean()) {
                    return 1;
                }
                int count = fillRow(row, fresh);
                found[task] += count;
                if (next.length > 0) {
                    next[row] = count == 0 ? NONE : Arrays.copyOf(fresh, count);
                }
            }
            return 0;
        });
        if (late > 0) {
            // A second try would not count what this one has written.
            for (int i = 0; i < entries.length; i++) {
                entries[i] = entries[i] == GOAL - depth - 1 ? 0 : entries[i];
            }
            return false;
        }
        frontier = next;
        formerFrontierSize = frontierSize;
        frontierSize = 0;
        for (long count : found) {
            frontierSize += count;
        }
        depth++;
        return true;
    }

    /** All writes go to one row, which stays in the cache and belongs to one thread. */
    private int fillRow(int row, char[] fresh) {
        int count = 0;
        for (int turn = 0; turn < rows.turns; turn++) {
            char[] nearer = frontier[rows.after[row * rows.turns + turn]];
            if (nearer.length > 0) {
                count = fillFrom(nearer, columnsBefore[turn], row * columns.size, fresh, count);
            }
        }
        return count;
    }

    /** It has no branch, since whether an entry is new cannot be predicted. */
    private int fillFrom(char[] nearer, char[] before, int start, char[] fresh, int known) {
        byte[] table = entries;
        int value = GOAL - depth - 1;
        int count = known;
        for (char target : nearer) {
            char column = before[target];
            int old = table[start + column];
            int empty = (old - 1) >> 31;
            table[start + column] = (byte) (old | (value & empty));
            fresh[count] = column;
            count -= empty;
        }
        return count;
    }

    private void listFrontier(int task, char[][] listed) {
        char[] found = new char[columns.size + 1];
        int value = GOAL - depth;
        for (int row = firstRow(task); row < firstRow(task + 1); row++) {
            int count = 0;
            for (int column = 0, start = row * columns.size; column < columns.size; column++) {
                found[count] = (char) column;
                count += ((entries[start + column] ^ value) - 1) >>> 31;
            }
            listed[row] = Arrays.copyOf(found, count);
        }
    }

    private void invert(int turn) {
        for (int column = 0; column < columns.size; column++) {
            columnsBefore[turn][columns.after[column * columns.turns + turn]] = (char) column;
        }
    }

    private int firstRow(int task) {
        return rows.size * task / TASKS;
    }
}
