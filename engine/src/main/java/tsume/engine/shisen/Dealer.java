package tsume.engine.shisen;

import tsume.engine.BadInput;
import tsume.engine.Day;
import tsume.engine.Problem;
import tsume.engine.Rng;

/** A way of laying tiles out. What each deals from a seed is fixed for good; a better way gets a new name. */
public enum Dealer {
    /** Solvable, and prefers pairs that lie far apart. */
    SPREAD,
    /** Solvable, with every pair that links equally likely. */
    PLAIN,
    /** An ordinary shuffle, which may be unsolvable. */
    UNIFORM;

    /** Nine shapes in four colours. Larger boards repeat kinds. */
    public static final int KINDS = 36;

    public Deal deal(Size size, long seed) {
        return deal(size, Gravity.OFF, new Rng(seed, 0));
    }

    public Deal deal(Size size, Gravity gravity, Rng rng) {
        return shuffle(unshuffled(size), gravity, rng);
    }

    /** Deals a board's tiles again onto the cells that they hold. */
    public Deal shuffle(Board board, Gravity gravity, Rng rng) {
        int[] kinds = board.settled(gravity).copyOfKinds();
        Dealing dealing = new Dealing(this, board.size(), gravity, board.highestKind());
        dealing.redeal(kinds, rng);
        return new Deal(new Board(board.size(), kinds), dealing.order());
    }

    /** The same for everyone: the normal spread deal whose seed is the date's digits. */
    public static Board daily(Day day) {
        return SPREAD.deal(Preset.NORMAL.size(), day.digits()).board();
    }

    /** A full board with its kinds in fours, in order. The last is a pair where four do not fit. */
    public static Board unshuffled(Size size) {
        if (size.cells() % 2 != 0) {
            throw new BadInput(Problem.ODD_SIZE, size);
        }
        int[][] rows = new int[size.height()][size.width()];
        for (int tile = 0; tile < size.cells(); tile++) {
            rows[tile / size.width()][tile % size.width()] = tile / 4 % KINDS + 1;
        }
        return Board.of(rows);
    }
}
