package tsume.engine.shisen.solver;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Dealing;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.PerfectMatching;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/** Deals uniform boards and decides them. It reuses its arrays, so each thread needs its own. */
public final class Surveyor {
    public record Finding(Solvability solvability, int nodesSearched) {}

    private final Board board;
    private final int[] unshuffled;
    private final int[] kinds;
    private final Dealing dealing;
    private final Search search;
    private final @Nullable PerfectMatching amongWalls;

    public Surveyor(Size size, Rules rules) {
        this(Layout.of(size), Layout.IN_FOURS, rules);
    }

    public Surveyor(Layout layout, int kindCount, Rules rules) {
        board = layout.unshuffled(kindCount, rules);
        unshuffled = layout.unshuffled(kindCount, rules.with(Slide.NONE)).copyOfKinds();
        kinds = new int[unshuffled.length];
        // Under any rules a survey takes the same boards, which are those that the deal command shows with no slide.
        dealing = new Dealing(Dealer.UNIFORM, board.size(), Rules.STANDARD, board.highestFace());
        search = Search.of(board);
        amongWalls = board.walls().isEmpty() ? null : new PerfectMatching(board.size(), rules, unshuffled);
    }

    /** Decides the board that the uniform dealer deals from {@code rng}. */
    public Finding examine(Rng rng, BooleanSupplier keepGoing) {
        System.arraycopy(unshuffled, 0, kinds, 0, kinds.length);
        dealing.redeal(kinds, rng);
        board.rules().slide().settle(board.size(), kinds);
        if (amongWalls != null && amongWalls.findWalledKind(kinds, board.highestFace()) != 0) {
            return new Finding(Solvability.UNSOLVABLE, 0);
        }
        return new Finding(search.decide(kinds, keepGoing), search.nodes());
    }
}
