package tsume.engine.shisen.solver;

import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Dealing;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Size;

/** Deals uniform boards and decides them. It reuses its arrays, so each thread needs its own. */
public final class Surveyor {
    public record Finding(Solvability solvability, int nodesSearched) {}

    private final int[] unshuffled;
    private final int[] kinds;
    private final Dealing dealing;
    private final Search search;

    public Surveyor(Size size, Gravity gravity) {
        unshuffled = Dealer.unshuffled(size).copyOfKinds();
        kinds = new int[unshuffled.length];
        // Under either rule a survey takes the same boards, which are those that the deal command shows.
        dealing = new Dealing(Dealer.UNIFORM, size, Gravity.OFF, Dealer.KINDS);
        search = Search.of(size, gravity);
    }

    /** Decides the board that the uniform dealer deals from {@code rng}. */
    public Finding examine(Rng rng, BooleanSupplier keepGoing) {
        System.arraycopy(unshuffled, 0, kinds, 0, kinds.length);
        dealing.redeal(kinds, rng);
        return new Finding(search.decide(kinds, keepGoing), search.nodes());
    }
}
