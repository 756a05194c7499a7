package tsume.cli;

import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Size;
import tsume.engine.twist.Metric;

/** Reads arguments with the engine's parsers, so that the command line and the site accept the same spellings. */
final class Converters {
    /** The most that nine digits hold. */
    private static final int LARGEST_COUNT = 999_999_999;

    private Converters() {}

    static void register(CommandLine line) {
        line.registerConverter(Size.class, Size::parse)
                .registerConverter(Cell.class, Cell::parse)
                .registerConverter(Dealer.class, text -> Text.choice(text, Dealer.values()))
                .registerConverter(Policy.class, text -> Text.choice(text, Policy.values()))
                .registerConverter(Metric.class, text -> Text.choice(text, Metric.values()));
    }

    static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return Rng.parseSeed(text);
        }
    }

    static final class Games extends Range {
        Games() {
            super(1, LARGEST_COUNT);
        }
    }

    static final class GameNumber extends Range {
        GameNumber() {
            super(0, LARGEST_COUNT);
        }
    }

    static final class Threads extends Range {
        Threads() {
            super(1, 1024);
        }
    }

    static final class Listed extends Range {
        Listed() {
            super(0, 100_000);
        }
    }

    static final class Port extends Range {
        Port() {
            super(0, 65_535);
        }
    }

    private abstract static class Range implements ITypeConverter<Integer> {
        private final int least;
        private final int most;

        Range(int least, int most) {
            this.least = least;
            this.most = most;
        }

        @Override
        public Integer convert(String text) {
            return Text.number(text, least, most);
        }
    }
}
