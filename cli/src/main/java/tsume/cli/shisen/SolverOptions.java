package tsume.cli.shisen;

import java.math.BigDecimal;
import java.time.Duration;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;

final class SolverOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description =
                    "How long to search each board before calling it undecided. Default: 10. A survey counts it in steps, which take about as long.")
    private Duration limit = Duration.ofSeconds(10);

    Duration limit() {
        return limit;
    }

    String limitInWords() {
        return BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }
}
