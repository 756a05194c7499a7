package tsume.engine.shisen.levels;

import tsume.engine.BadInput;
import tsume.engine.Problem;

/**
 * What is wanted of a board that can be cleared.
 *
 * @param least the smallest share of random games that clear it, from 0 to 1
 * @param singleFirstMove whether it has several legal first moves, of which only one wins
 */
public record Difficulty(double least, double most, boolean singleFirstMove) {
    public static final Difficulty ANY = new Difficulty(0, 1, false);

    /** Random play clears a trap at most one time in twenty. */
    public static final Difficulty TRAP = new Difficulty(0, 0.05, false);

    /** A pack's range is cut into at most so many bands, since a narrow band is hard to hit. */
    private static final int MOST_BANDS = 10;

    public Difficulty {
        if (!(least >= 0 && least <= most && most <= 1)) {
            throw new BadInput(Problem.BAD_RANGE, least + "-" + most);
        }
    }

    public Difficulty withSingleFirstMove() {
        return new Difficulty(least, most, true);
    }

    /** The part of the range for one of a pack's levels, counted from 0. The first is the easiest. */
    Difficulty band(int level, int levels) {
        int bands = Math.min(levels, MOST_BANDS);
        int band = level * bands / levels;
        double width = (most - least) / bands;
        double top = most - band * width;
        return new Difficulty(band == bands - 1 ? least : top - width, top, singleFirstMove);
    }

    /** How far a share lies outside the range. */
    double gap(double share) {
        return Math.max(0, Math.max(least - share, share - most));
    }
}
