package tsume.engine.shisen;

import java.util.List;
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
        return deal(size, Rules.STANDARD, new Rng(seed, 0));
    }

    public Deal deal(Size size, Rules rules, Rng rng) {
        return shuffle(Layout.of(size).unshuffled(Layout.IN_FOURS, rules), rng);
    }

    /** False if the walls and rules let no arrangement of the tiles be cleared, and this dealer promises one. */
    public boolean canShuffle(Board board) {
        return dealing(board).findCutOff(board.copyOfKinds()) == PerfectMatching.NONE;
    }

    /** Deals a board's tiles again onto the cells that they hold. Refuses a board unless it {@link #canShuffle} it. */
    public Deal shuffle(Board board, Rng rng) {
        int[] kinds = board.copyOfKinds();
        Dealing dealing = dealing(board);
        if (!dealing.redeal(kinds, rng)) {
            throw new BadInput(Problem.NO_DEAL, Cell.at(dealing.findCutOff(kinds)));
        }
        board.rules().matching().groups().forEach(group -> dealFaces(board, group, kinds, rng));
        return new Deal(new Board(board.size(), kinds, board.rules()), dealing.order());
    }

    private Dealing dealing(Board board) {
        return new Dealing(this, board.size(), board.rules(), board.highestFace());
    }

    /** Gives the tiles of one kind the faces that they had, in a new order. */
    private static void dealFaces(Board board, List<Integer> group, int[] dealt, Rng rng) {
        int[] faces = new int[dealt.length];
        int count = 0;
        for (Cell tile : board.tiles()) {
            if (group.contains(board.face(tile))) {
                faces[count++] = board.face(tile);
            }
        }
        rng.shuffle(faces, count);
        for (int cell = 0; cell < dealt.length; cell++) {
            if (dealt[cell] == group.get(0)) {
                dealt[cell] = faces[--count];
            }
        }
    }

    /** The same for everyone: the normal spread deal whose seed is the date's digits. */
    public static Board daily(Day day) {
        return SPREAD.deal(Preset.NORMAL.size(), day.digits()).board();
    }
}
