package tsume.engine.twist.pattern;

/**
 * A pattern table as seen through one symmetry, which makes it speak of other pieces. It works on many positions at a
 * time, so that their cache misses overlap. A candidate is a position's number in its batch, then a turn.
 */
public final class Lookup {
    public static final int TURN_BITS = 10;
    public static final int TURN_MASK = (1 << TURN_BITS) - 1;

    private static final int ROW_SHIFT = Character.SIZE;
    private static final int COLUMN_MASK = Character.MAX_VALUE;

    private final PatternTable table;
    private final Automorphism symmetry;

    Lookup(PatternTable table, Automorphism symmetry) {
        this.table = table;
        this.symmetry = symmetry;
    }

    /** Whether the table is filled far enough to tell that a position needs more than so many turns. */
    public boolean canRuleOut(int left) {
        return left <= table.depth();
    }

    /** Keeps, in order, the candidates that might be solved in {@code left} more turns, and returns their number. */
    public int filter(int[] patterns, int[] candidates, int count, int left, int[] scratch) {
        advance(patterns, candidates, count, scratch);
        read(scratch, count);
        return keep(candidates, count, scratch, PatternTable.GOAL - left);
    }

    /** A loop of its own, in which no load waits for another. */
    private void read(int[] patterns, int count) {
        byte[] entries = table.entries;
        int width = table.columns.size;
        for (int i = 0; i < count; i++) {
            patterns[i] = entries[(patterns[i] >>> ROW_SHIFT) * width + (patterns[i] & COLUMN_MASK)];
        }
    }

    private static int keep(int[] candidates, int count, int[] entries, int least) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int candidate = candidates[i];
            int entry = entries[i];
            candidates[kept] = candidate;
            kept += (least - 1 - entry) >>> 31;
        }
        return kept;
    }

    /** Writes the patterns that some of the candidates lead to. */
    public void advance(int[] patterns, int[] candidates, int count, int[] after) {
        char[] rowsAfter = table.rows.after;
        char[] columnsAfter = table.columns.after;
        int[] renamed = symmetry.turns;
        int turns = renamed.length;
        for (int i = 0; i < count; i++) {
            int pattern = patterns[candidates[i] >>> TURN_BITS];
            int turn = renamed[candidates[i] & TURN_MASK];
            after[i] = rowsAfter[(pattern >>> ROW_SHIFT) * turns + turn] << ROW_SHIFT
                    | columnsAfter[(pattern & COLUMN_MASK) * turns + turn];
        }
    }

    /** Its row and column, or -1 if the table shows that it cannot be solved. */
    int patternOf(int[] position) {
        int[] image = symmetry.image(position);
        int row = table.rows.valueOf(image);
        int column = table.columns.valueOf(image);
        boolean lost =
                row < 0 || column < 0 || (table.isComplete() && table.entries[row * table.columns.size + column] == 0);
        return lost ? -1 : row << ROW_SHIFT | column;
    }
}
