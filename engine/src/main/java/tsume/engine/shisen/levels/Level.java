package tsume.engine.shisen.levels;

import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;

/** What a level file holds: one board, or a way of dealing boards. Its name may be empty. */
public sealed interface Level {
    String name();

    /** The level's one board, which a {@link Dealt} has only with a seed. */
    NamedBoard board();

    record Fixed(String name, NamedBoard board) implements Level {}

    /** Boards dealt onto a layout. {@code kinds} is their number, or {@link Layout#IN_FOURS}. */
    record Dealt(
            String name,
            Layout layout,
            int kinds,
            Rules rules,
            Dealer dealer,
            @Nullable Long seed) implements Level {
        /** With no name or seed, four tiles of a kind, and the usual dealer. */
        public static Dealt of(Layout layout, Rules rules) {
            return new Dealt("", layout, Layout.IN_FOURS, rules, Dealer.SPREAD, null);
        }

        public Dealt by(Dealer other) {
            return new Dealt(name, layout, kinds, rules, other, seed);
        }

        public Board unshuffled() {
            return layout.unshuffled(kinds, rules);
        }

        public Board deal(Rng rng) {
            return dealer.shuffle(unshuffled(), rng).board();
        }

        @Override
        public NamedBoard board() {
            if (seed == null) {
                throw new BadInput(Problem.NO_SEED);
            }
            return NamedBoard.numbered(deal(new Rng(seed, 0)));
        }
    }
}
