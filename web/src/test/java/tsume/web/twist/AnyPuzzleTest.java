package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.web.FakeHost;
import tsume.web.Tab;

public class AnyPuzzleTest {
    public static final String TWO_RINGS = "puzzle=goal: 123/456\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2";

    private static final String WHEEL = "puzzle=goal: AB/DC\nW: A1 B1 B2 A2";

    private final Tab tab = new FakeHost("2026-12-25T03:00:00Z").openTab();

    private JsonNode open(String... params) {
        return tab.open(params).required("view");
    }

    private JsonNode solve(String position) {
        return tab.send("twist-study", "solve", "position=" + position);
    }

    @Test
    void countsInTheChosenMetric() {
        assertThat(open(WHEEL).at("/puzzle/counts")).hasToString("[1,2,1]");
        assertThat(open(WHEEL, "metric=clockwise").at("/puzzle/counts")).hasToString("[1,1,1,1]");
    }

    @Test
    void theScreensFollowTheOpenPuzzleAndARefusedOneChangesNothing() {
        open(WHEEL);
        assertThat(tab.open("puzzle=goal: AB").has("problem")).isTrue();
        assertThat(solve("DACB").get("moves")).hasSize(1);
        assertThat(open().at("/puzzle/identity").asString()).isEqualTo("utsuro");
        assertThat(solve("xGBx........xKRx").get("moves")).hasSize(9);
    }

    @Test
    void theTextIsKeptForEditingAndShortenedForSharing() {
        String written = "# mine\ngoal: AB/DC\nW: A1 B1 B2 A2";
        String identity = open(WHEEL).at("/puzzle/identity").asString();
        JsonNode opened = open("puzzle=" + written);
        assertThat(opened.get("editable").asString()).isEqualTo(written);
        assertThat(opened.get("shortest").asString()).doesNotContain("mine");
        assertThat(open("puzzle=" + opened.get("shortest").asString())
                        .at("/puzzle/identity")
                        .asString())
                .isEqualTo(identity);
    }

    @Test
    void eachReadyMadePuzzleOpensByNameAndFromItsEditableDefinition() {
        JsonNode cards = tab.send("twist-puzzle", "ready-made").get("cards");
        assertThat(cards).hasSameSizeAs(Puzzles.readyMade());
        for (JsonNode card : cards) {
            JsonNode byName = open("puzzle=" + card.get("name").asString());
            assertThat(byName.get("shortest")).isEqualTo(card.get("name"));
            assertThat(open("puzzle=" + byName.get("editable").asString()).get("puzzle"))
                    .isEqualTo(byName.get("puzzle"));
        }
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
        String[] million = {wheels.toString() + rings, "metric=clockwise"};
        List<Integer> percents = new ArrayList<>();
        JsonNode opening = tab.send("twist-puzzle", "open", million);
        for (; opening.has("percent"); opening = tab.send("twist-puzzle", "open", million)) {
            percents.add(opening.get("percent").asInt());
        }
        assertThat(opening.at("/puzzle/positions").asInt()).isEqualTo(1_000_000);
        assertThat(percents).isSorted().hasSizeGreaterThan(20).allMatch(percent -> percent >= 0 && percent < 100);
        assertThat(percents).last().matches(percent -> percent > 90);
        assertThat(opening.at("/puzzle/hasTable").asBoolean()).isTrue();
        JsonNode larger = open(wheels.toString() + rings + "\nZ: A1 A2").get("puzzle");
        assertThat(larger.get("hasTable").asBoolean()).isFalse();
        assertThat(larger.get("positions").asInt()).isEqualTo(1_000_000);
    }

    @Test
    void solvesOrSaysThatNothingDoes() {
        open(WHEEL);
        assertThat(solve("DACB").get("moves")).hasToString("[\"W'\"]");
        assertThat(solve("BADC").get("standing").asString()).isEqualTo("unsolvable");
    }

    @Test
    void theAtlasShowsEachCaseOfADistanceOnce() {
        Puzzle utsuro = Runner.UTSURO.puzzle();
        open("puzzle=" + FlatFormat.write(utsuro.with(Extras.NONE)));
        List<List<Position>> shown = new ArrayList<>();
        for (int page = 1; page <= 5; page++) {
            for (JsonNode members :
                    tab.send("twist-atlas", "show", "depth=3", "page=" + page).at("/sections/0/cases")) {
                shown.add(members.valueStream()
                        .map(member -> utsuro.parsePosition(member.asString()))
                        .toList());
            }
        }
        assertThat(shown)
                .hasSize(27)
                .containsExactlyInAnyOrderElementsOf(Runner.UTSURO.distances().casesAt(3));
    }

    @Test
    void aPuzzleThatNoTurnChangesHasOnlyItsGoal() {
        open("puzzle=goal: AAB\nW: A1 B1");
        assertThat(tab.send("twist-study", "scramble", "seed=1").get("position").asString())
                .isEqualTo("AAB");
        assertThat(tab.send("twist-atlas", "show").at("/sections/0/cases")).hasToString("[[\"AAB\"]]");
        assertThat(tab.send("twist-atlas", "sheet").get("sections")).isEmpty();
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
        assertThat(open(puzzle.toString()).at("/puzzle/positions").asInt()).isEqualTo(15);
        for (String command : List.of("read", "open")) {
            assertThat(tab.problem("twist-puzzle", command, puzzle.toString(), "metric=half")
                            .get("key")
                            .asString())
                    .isEqualTo("too-many-buttons");
        }
    }

    @ParameterizedTest
    @CsvSource({"7,metric=quarter,154236", "7,depth=4,614532", "-1,metric=half,321654", "7,metric=clockwise,463152"})
    void aSeedGivesTheSamePositionInEveryRelease(String seed, String option, String position) {
        open(TWO_RINGS, option);
        assertThat(tab.send("twist-study", "scramble", "seed=" + seed, option)
                        .get("position")
                        .asString())
                .isEqualTo(position);
    }
}
