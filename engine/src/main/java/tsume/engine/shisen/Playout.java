package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.Rng;

/** Plays boards of one size and set of rules until they are cleared or stuck. It reuses its arrays. */
public final class Playout {
    /** Picks one of the legal pairs, of which there is at least one. */
    public interface Chooser {
        int choose(Pairs pairs, Rng rng);
    }

    private final Board like;
    private final int[] kinds;
    private final int[] played;
    private final Pairs pairs;
    private int moves;

    /** For any arrangement of the tiles of {@code like}, or of some of them. */
    public Playout(Board like) {
        this.like = like;
        kinds = like.copyOfKinds();
        played = new int[like.size().cells() / 2];
        pairs = new Pairs(like.size(), like.rules(), kinds, like.highestFace());
    }

    /** Sets up what {@link Board#copyOfKinds} gave. */
    public void start(int[] position) {
        System.arraycopy(position, 0, kinds, 0, kinds.length);
        pairs.reload();
    }

    /** Sets up a deal of the tiles of a position, which the dealer must be able to deal. */
    public void deal(int[] position, Dealing dealing, Rng rng) {
        System.arraycopy(position, 0, kinds, 0, kinds.length);
        shuffle(dealing, rng);
    }

    /** Deals the remaining tiles again. False if the walls allow no deal. */
    public boolean shuffle(Dealing dealing, Rng rng) {
        boolean dealt = dealing.redeal(kinds, rng);
        pairs.reload();
        return dealt;
    }

    public int legalCount() {
        return pairs.legalCount();
    }

    /** Plays until no pair is legal, and returns how many tiles left the board. */
    public int play(Chooser chooser, Rng rng) {
        for (moves = 0; pairs.legalCount() > 0; moves++) {
            played[moves] = chooser.choose(pairs, rng);
            pairs.remove(played[moves]);
        }
        return 2 * moves;
    }

    /** Those of the last {@link #play}. */
    public List<Move> moves() {
        List<Move> list = new ArrayList<>();
        for (int i = 0; i < moves; i++) {
            list.add(Pairs.move(played[i]));
        }
        return List.copyOf(list);
    }

    public Move firstMove() {
        return Pairs.move(played[0]);
    }

    /** The position now. Tiles that match all show their kind's first face. */
    public Board board() {
        return new Board(like.size(), Arrays.copyOf(kinds, kinds.length), like.rules());
    }
}
