package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;

class ListCommandTest {
    private static final int LINES_ABOVE_THE_ROWS = 4;

    @ParameterizedTest
    @EnumSource
    void everyDepthHasThePositionsAndSolutionsOfTheWholeTable(Metric metric) {
        Distances whole = new Distances(Puzzles.named("utsuro"), metric);
        for (int depth : List.of(0, 1, 3, whole.greatest())) {
            List<Position> positions = whole.positionsAt(depth);
            String listed = tsume("twist list --metric " + Text.keyword(metric) + " --depth " + depth)
                    .answer();
            assertThat(listed.lines()
                            .skip(LINES_ABOVE_THE_ROWS)
                            .map(line -> line.replaceAll("^[ \\d]+", "").strip()))
                    .containsExactlyInAnyOrderElementsOf(positions.stream()
                            .map(position -> (Puzzles.named("utsuro").format(position) + "  "
                                            + Text.join(" ", whole.solve(position)))
                                    .strip())
                            .toList());
        }
    }

    @Test
    void refusesADepthThatIsNoNumber() {
        assertThat(tsume("twist list --puzzle twiddle-5x2 --depth two").refusal())
                .contains("--depth", "two", "whole number");
    }

    @Test
    void aSmallDepthVisitsNothingBeyondIt() {
        assertThat(Distances.upTo(1, Puzzles.named("twiddle-5x2"), Metric.QUARTER)
                        .counts())
                .containsExactly(1, 8);
    }
}
