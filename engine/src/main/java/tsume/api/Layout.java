package tsume.api;

import static tsume.api.BadInputException.checking;
import static tsume.api.BadInputException.reading;

import java.util.function.Consumer;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Level;

/** A shape to deal Shisen-Sho tiles onto, with holes and walls, its number of kinds and its rules. */
public final class Layout {
    private final Level.Dealt level;

    private Layout(Level.Dealt level) {
        var unused = level.unshuffled();
        this.level = level;
    }

    /**
     * A full rectangle, with four tiles of each kind and the standard rules.
     *
     * @throws BadInputException if the size is out of range or has an odd number of cells
     */
    public static Layout of(int width, int height) {
        return checking(() -> new Layout(
                Level.Dealt.of(tsume.engine.shisen.Layout.of(new Size(width, height)), Rules.STANDARD.inEngine())));
    }

    /**
     * Reads what {@code --layout} does: a level file of one level, or rows in which any name is a place and a dot is a
     * hole, such as {@code oo#oo/.o.o.}. A seed or a dealer in the file is not used.
     *
     * @param notes takes a line of English for each thing that was skipped, or could mean something else
     * @throws BadInputException if the text is not one layout with an even number of places
     */
    public static Layout parse(String text, Legend legend, Consumer<String> notes) {
        return reading(taken -> new Layout(Board.onlyLevel(text).readAsLayout(legend.options(), taken)), notes);
    }

    /**
     * This layout with so many kinds, which get pairs of tiles in turn.
     *
     * @throws BadInputException unless each kind gets at least one pair
     */
    public Layout withKinds(int kinds) {
        return checking(
                () -> with(Text.number(Integer.toString(kinds), 1, tsume.engine.shisen.Board.MAX_KIND), level.rules()));
    }

    /** This layout under other rules. The same faces match as before. */
    public Layout under(Rules rules) {
        return with(level.kinds(), rules.inEngine().with(level.rules().matching()));
    }

    /**
     * The board that {@code shisen deal} gives for this layout, seed and dealer.
     *
     * @throws BadInputException if the dealer promises a solvable board and the walls allow none
     */
    public Board deal(long seed, Dealer dealer) {
        return Board.numbered(checking(() -> level.by(dealer.inEngine()).deal(new Rng(seed, 0))));
    }

    /**
     * Deals and plays games on the caller's thread. With a built-in policy they are those of {@code shisen simulate}.
     *
     * @throws BadInputException as {@link #deal} does, if there are no games, or if the policy's move is not legal
     */
    public Simulation simulate(int games, long seed, Dealer dealer, Policy policy) {
        return checking(() -> new Simulation(level.by(dealer.inEngine()), policy, seed, games));
    }

    private Layout with(int kinds, tsume.engine.shisen.Rules rules) {
        return new Layout(new Level.Dealt(level.name(), level.layout(), kinds, rules, level.dealer(), null));
    }
}
