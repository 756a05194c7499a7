package tsume.cli.twist;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tsume.cli.common.Refusal;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Tempo;
import tsume.lab.Figures;

/** The times that make {@code twist solve} give the fastest route in place of the shortest. */
final class TempoOptions {
    private static final int MAX_POSITIONS = 2_000_000;
    private static final int MILLI = 3;

    @Option(
            names = "--turn-time",
            paramLabel = "SECONDS",
            description = "The time of one move. With it, a flat puzzle gets its fastest route.")
    private @Nullable String turn;

    @Option(
            names = "--hop-time",
            paramLabel = "SECONDS",
            description = "The time of moving to another disc (default: 0). The first disc costs none.")
    private @Nullable String hop;

    boolean isGiven() {
        return turn != null || hop != null;
    }

    /** Empty unless the times are stated. */
    Optional<FastestRoutes> routes(Puzzle puzzle, Metric metric) {
        if (turn == null) {
            if (hop != null) {
                throw new Refusal("--hop-time means nothing alone; add --turn-time SECONDS");
            }
            return Optional.empty();
        }
        Tempo tempo = new Tempo(
                millis("--turn-time", turn, Tempo.SHORTEST_TURN), hop == null ? 0 : millis("--hop-time", hop, 0));
        if (!puzzle.isFlat()) {
            throw new Refusal("--turn-time needs a flat puzzle; leave out the times for a shortest solution");
        }
        Distances distances = Distances.search(puzzle, metric, MAX_POSITIONS)
                .orElseThrow(() -> new Refusal("--turn-time: '" + puzzle.name() + "' has over "
                        + Figures.whole(MAX_POSITIONS) + " positions; leave out the times for a shortest solution"));
        return Optional.of(new FastestRoutes(distances, tempo));
    }

    static BigDecimal seconds(int millis) {
        return new BigDecimal(
                BigDecimal.valueOf(millis, MILLI).stripTrailingZeros().toPlainString());
    }

    private static int millis(String option, String text, int least) {
        int millis = text.matches("\\d{1,3}(\\.\\d{0,9})?|\\.\\d{1,9}")
                ? new BigDecimal(text)
                        .movePointRight(MILLI)
                        .setScale(0, RoundingMode.HALF_UP)
                        .intValue()
                : -1;
        if (millis < least || millis > Tempo.LONGEST) {
            throw new Refusal(option + ": '" + text + "' is not allowed; give seconds from " + seconds(least) + " to "
                    + seconds(Tempo.LONGEST) + ", such as 0.4");
        }
        return millis;
    }
}
