package tsume.web.custom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Params;
import tsume.engine.twist.Distances;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzles;
import tsume.web.Screen;

class CustomScreenTest {
    private static final String WHEEL = "puzzle=goal: AB/DC\nW: A1 B1 B2 A2";

    private final Screen screen = new CustomScreen();

    private JsonNode ask(String command, String... params) {
        return JsonMapper.shared()
                .readTree(screen.handle(command, new Params(List.of(params))).toString());
    }

    @Test
    void countsInTheChosenMetric() {
        assertThat(ask("open", WHEEL).get("counts")).hasToString("[1,2,1]");
        assertThat(ask("open", WHEEL, "metric=clockwise").get("counts")).hasToString("[1,1,1,1]");
    }

    @Test
    void theLimitIsOnPositionsAndNotOnArrangements() {
        StringBuilder wheels = new StringBuilder("puzzle=goal:");
        StringBuilder rings = new StringBuilder();
        for (int row = 1; row <= 6; row++) {
            wheels.append("\n" + (char) ('a' + row) + ".........");
            rings.append("\n" + (char) ('L' + row) + ":");
            for (char column = 'A'; column <= 'J'; column++) {
                rings.append(" " + column + row);
            }
        }
        assertThat(ask("open", wheels.toString() + rings, "metric=clockwise")
                        .get("positions")
                        .asInt())
                .isEqualTo(1_000_000);
        assertThat(ask("open", wheels.toString() + rings + "\nZ: A1 A2")
                        .get("tooLarge")
                        .asInt())
                .isEqualTo(1_000_000);
    }

    @Test
    void solvesOrSaysThatNothingDoes() {
        assertThat(ask("solve", WHEEL, "position=DACB").get("moves")).hasToString("[\"W'\"]");
        assertThat(ask("solve", WHEEL, "position=BADC").get("solvable").asBoolean())
                .isFalse();
        assertThat(ask("play", WHEEL, "position=BADC").get("status").asString()).isEqualTo("unsolvable");
    }

    @Test
    void theAtlasShowsEachPositionOfADistanceOnce() {
        String utsuro = "puzzle=" + FlatFormat.write(Puzzles.UTSURO);
        List<String> shown = new ArrayList<>();
        for (int page = 1; page <= 2; page++) {
            ask("atlas", utsuro, "depth=2", "page=" + page)
                    .get("diagrams")
                    .forEach(one -> shown.add(one.get("position").asString()));
        }
        assertThat(shown)
                .containsExactlyInAnyOrderElementsOf(new Distances(Puzzles.UTSURO, Metric.QUARTER)
                        .positionsAt(2).stream().map(Puzzles.UTSURO::format).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"W|playing", "W W|won", "W' W' W|won", "W W' W W|lost"})
    void suddenDeathEndsAtTheFirstWinOrLoss(String moves, String status) {
        assertThat(ask("play", WHEEL, "seed=1", "depth=2", "moves=" + moves)
                        .get("status")
                        .asString())
                .isEqualTo(status);
    }
}
