package tsume.web.custom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.trainer.Course;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzles;

class CustomScreenTest {
    private static final String WHEEL = "puzzle=goal: AB/DC\nW: A1 B1 B2 A2";

    private final Asker asker = new Asker();

    private JsonNode ask(String command, String... params) {
        return asker.view(command, params);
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
        assertThat(asker.percents).isSorted().hasSizeGreaterThan(20).allMatch(percent -> percent >= 0 && percent < 100);
        assertThat(asker.percents).last().matches(percent -> percent > 90);
        assertThat(ask("open", wheels.toString() + rings + "\nZ: A1 A2"))
                .hasToString("{\"pastLimit\":\"positions\",\"limit\":1000000}");
    }

    @Test
    void solvesOrSaysThatNothingDoes() {
        assertThat(ask("solve", WHEEL, "position=DACB").get("moves")).hasToString("[\"W'\"]");
        assertThat(ask("solve", WHEEL, "position=BADC").get("solvable").asBoolean())
                .isFalse();
        assertThat(ask("play", WHEEL, "position=BADC").get("status").asString()).isEqualTo("unsolvable");
    }

    @Test
    void theAtlasShowsEachCaseOfADistanceOnce() {
        String utsuro = "puzzle=" + FlatFormat.write(Puzzles.named("utsuro"));
        List<List<Position>> shown = new ArrayList<>();
        for (int page = 1; page <= 5; page++) {
            for (JsonNode members :
                    ask("atlas", utsuro, "depth=3", "page=" + page).get("cases")) {
                shown.add(members.findValuesAsString("position").stream()
                        .map(Puzzles.named("utsuro")::parsePosition)
                        .toList());
            }
        }
        assertThat(shown)
                .hasSize(27)
                .containsExactlyInAnyOrderElementsOf(
                        Course.of(Puzzles.named("utsuro"), Metric.QUARTER).casesAt(3));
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

    @Test
    void refusesMoreMovesThanAPageCanOffer() {
        StringBuilder ring = new StringBuilder();
        for (char column = 'A'; column <= 'O'; column++) {
            ring.append(" " + column + "1");
        }
        StringBuilder puzzle = new StringBuilder("puzzle=goal: a..............");
        for (char name = 'A'; name <= 'S'; name++) {
            puzzle.append("\n" + name + ":" + ring);
        }
        assertThat(ask("open", puzzle.toString()).get("positions").asInt()).isEqualTo(15);
        assertThat(ask("open", puzzle.toString(), "metric=half")
                        .get("pastLimit")
                        .asString())
                .isEqualTo("moves");
    }

    @ParameterizedTest
    @CsvSource({"7,metric=quarter,154236", "7,depth=4,614532", "-1,metric=half,321654", "7,metric=clockwise,463152"})
    void aSeedGivesTheSamePositionInEveryRelease(String seed, String option, String position) {
        assertThat(ask("solve", Asker.TWO_RINGS, "seed=" + seed, option)
                        .get("position")
                        .asString())
                .isEqualTo(position);
    }
}
