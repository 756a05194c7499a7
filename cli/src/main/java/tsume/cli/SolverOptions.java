package tsume.cli;

import java.math.BigDecimal;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tsume.engine.shisen.Gravity;

final class SolverOptions {
    /** The exit status when a board was not decided within the limit. */
    static final int UNDECIDED = 3;

    @Option(names = "--gravity", description = "Tiles fall into the gaps below them.")
    private boolean gravity;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "How long to search each board before calling it undecided. Default: 10.")
    private Duration limit = Duration.ofSeconds(10);

    Gravity gravity() {
        return gravity ? Gravity.ON : Gravity.OFF;
    }

    Duration limit() {
        return limit;
    }

    String limitInWords() {
        return BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }

    static final class Seconds implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}") || new BigDecimal(text).signum() == 0) {
                throw new CommandLine.TypeConversionException("'" + text
                        + "' is not a time limit; give seconds above 0 and below a billion, such as 0.5 or 60");
            }
            return Duration.ofNanos(new BigDecimal(text).movePointRight(9).longValueExact());
        }
    }
}
