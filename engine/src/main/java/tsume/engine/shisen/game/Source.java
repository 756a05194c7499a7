package tsume.engine.shisen.game;

import tsume.engine.Day;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/** Where a game's first board comes from. */
public sealed interface Source {
    record Seeded(Size size, long seed) implements Source {
        @Override
        public Board deal(Dealer dealer, Rules rules) {
            return dealer.deal(size, rules, new Rng(seed, 0)).board();
        }

        @Override
        public String query() {
            return "board=" + size.preset().map(Text::keyword).orElse(size.toString()) + "&seed=" + seed;
        }
    }

    record Daily(Day day) implements Source {
        Seeded seeded() {
            return new Seeded(Preset.NORMAL.size(), day.digits());
        }

        @Override
        public Board deal(Dealer dealer, Rules rules) {
            return seeded().deal(dealer, rules);
        }

        @Override
        public String query() {
            return "daily=" + day;
        }
    }

    /** A deal onto a layout, of so many {@code kinds} or {@link Layout#IN_FOURS}. */
    record Shaped(Layout layout, int kinds, long seed) implements Source {
        @Override
        public Board deal(Dealer dealer, Rules rules) {
            return dealer.shuffle(layout.unshuffled(kinds, rules), new Rng(seed, 0))
                    .board();
        }

        @Override
        public String query() {
            boolean counted = kinds != Layout.IN_FOURS;
            return (counted && layout.isFull() ? "board=" + layout.size() : "layout=" + LayoutCode.of(layout))
                    + (counted ? "&kinds=" + kinds : "") + "&seed=" + seed;
        }
    }

    /** The board is as it was written, before any slide. */
    record Written(Board board, FaceNames names) implements Source {
        public Written {
            board = board.under(Rules.STANDARD);
        }

        @Override
        public Board deal(Dealer dealer, Rules rules) {
            return board.under(rules);
        }

        @Override
        public String query() {
            return board.tilesQuery() + names.query();
        }
    }

    Board deal(Dealer dealer, Rules rules);

    /** Its part of {@link Setup#query}. */
    String query();
}
