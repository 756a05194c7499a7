package tsume.engine.shisen.solver;

import java.util.Arrays;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/**
 * Answers "do these link?" for a long list of pairs. Once it has caught up with the board, an answer is six look-ups,
 * with no branch for the processor to guess wrong. That serves paths of two bends, and for others it asks the board.
 */
final class LinkTable {
    private final Occupancy occupancy;
    private final boolean isTabled;
    private final Lines rows;
    private final Lines columns;

    LinkTable(Size size, Rules rules, Occupancy occupancy) {
        isTabled = rules.bends() == 2;
        this.occupancy = occupancy;
        rows = new Lines(size.height(), size.width());
        columns = new Lines(size.width(), size.height());
    }

    void catchUp() {
        if (isTabled) {
            rows.catchUp(occupancy.rows);
            columns.catchUp(occupancy.columns);
        }
    }

    /** 1 if the pair links and 0 if not. The board must be as it was when the table last caught up. */
    int linkCount(int pair) {
        if (!isTabled) {
            return occupancy.links(Pairs.first(pair), Pairs.second(pair)) ? 1 : 0;
        }
        int rowA = pair >> 15 & 31;
        int columnA = pair >> 10 & 31;
        int rowB = pair >> 5 & 31;
        int columnB = pair & 31;
        int across = rows.runs[pair >> 10 & 1023] & rows.runs[pair & 1023] & rows.gaps[rowA << 5 | rowB];
        int upright = columns.runs[columnA << 5 | rowA]
                & columns.runs[columnB << 5 | rowB]
                & columns.gaps[columnA << 5 | columnB];
        int crossings = across | upright;
        return (crossings | -crossings) >>> 31;
    }

    private static final class Lines {
        /** At {@code 32 * line + place}: that place and the free ones that adjoin it. */
        final int[] runs;

        /** At {@code 32 * i + j}: the places that are free in every line between lines i and j. */
        final int[] gaps;

        private final int[] known;
        private final int length;

        Lines(int count, int length) {
            this.length = length;
            runs = new int[Cell.STRIDE * (count + 1)];
            gaps = new int[runs.length];
            known = new int[count + 1];
            Arrays.fill(runs, -1);
            Arrays.fill(gaps, -1);
        }

        void catchUp(int[] lines) {
            for (int line = 1; line < known.length; line++) {
                if (known[line] != lines[line]) {
                    known[line] = lines[line];
                    for (int place = 1; place <= length; place++) {
                        runs[line << 5 | place] = Occupancy.freeRun(known[line], place);
                    }
                    updateGapsAround(line);
                }
            }
        }

        /** Works outward from the line. Where a gap is as it was, so is every wider one. */
        private void updateGapsAround(int line) {
            for (int i = line - 1; i >= 1; i--) {
                int free = gaps[i << 5 | line];
                int j = line + 1;
                for (; j < known.length; j++) {
                    free &= ~known[j - 1];
                    if (gaps[i << 5 | j] == free) {
                        break;
                    }
                    gaps[i << 5 | j] = free;
                    gaps[j << 5 | i] = free;
                }
                if (j == line + 1) {
                    return;
                }
            }
        }
    }
}
