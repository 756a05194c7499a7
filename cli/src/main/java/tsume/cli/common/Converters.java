package tsume.cli.common;

import java.math.BigDecimal;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.levels.LevelFile;
import tsume.engine.shisen.picture.Box;
import tsume.engine.twist.model.Metric;

/** Reads arguments with the engine's parsers, so that the command line and the site accept the same spellings. */
public final class Converters {
    /** The most that nine digits hold. */
    private static final int LARGEST_COUNT = 999_999_999;

    private Converters() {}

    public static void register(CommandLine line) {
        line.registerConverter(Size.class, Size::parse)
                .registerConverter(Box.class, Box::parse)
                .registerConverter(Cell.class, Cell::parse)
                .registerConverter(Dealer.class, text -> Text.choice(text, Dealer.values()))
                .registerConverter(Border.class, text -> Text.choice(text, Border.values()))
                .registerConverter(Slide.class, text -> Text.choice(text, Slide.values()))
                .registerConverter(Policy.class, text -> Text.choice(text, Policy.values()))
                .registerConverter(Metric.class, text -> Text.choice(text, Metric.values()));
    }

    public static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return Rng.parseSeed(text);
        }
    }

    public static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            String seconds = Text.plain(text).trim();
            if (!seconds.matches("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}") || new BigDecimal(seconds).signum() == 0) {
                throw new CommandLine.TypeConversionException("'" + text
                        + "' is not a time limit; give seconds above 0 and below a billion, such as 0.5 or 60");
            }
            return Duration.ofNanos(new BigDecimal(seconds).movePointRight(9).longValueExact());
        }
    }

    public static final class Games extends Range {
        Games() {
            super(1, LARGEST_COUNT);
        }
    }

    public static final class GameNumber extends Range {
        GameNumber() {
            super(0, LARGEST_COUNT);
        }
    }

    public static final class Distance extends Range {
        Distance() {
            super(0, LARGEST_COUNT);
        }
    }

    public static final class Bends extends Range {
        Bends() {
            super(1, Rules.MOST_BENDS);
        }
    }

    public static final class Kinds extends Range {
        Kinds() {
            super(1, Board.MAX_KIND);
        }
    }

    public static final class Levels extends Range {
        Levels() {
            super(1, LevelFile.MAX_LEVELS);
        }
    }

    public static final class Scrambles extends Range {
        Scrambles() {
            super(1, 1_000_000);
        }
    }

    static final class Threads extends Range {
        Threads() {
            super(1, 1024);
        }
    }

    public static final class Listed extends Range {
        Listed() {
            super(0, 100_000);
        }
    }

    public static final class Solutions extends Range {
        Solutions() {
            super(1, 100_000);
        }
    }

    public static final class Megabytes extends Range {
        Megabytes() {
            super(1, LARGEST_COUNT);
        }
    }

    public static final class Port extends Range {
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
