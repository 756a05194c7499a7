package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.Runner.MATE_IN_ONE;
import static tsume.web.twist.Runner.UTSURO;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.web.FakeHost;
import tsume.web.Frozen;

class CourseRunTest {
    /** The first shortcut as its card draws it, and its six turns. */
    private static final String FIRST = "x.KxRGB.....x..x";

    private static final String FIRST_TURNS = "NE NE NW NE' SE' NE'";
    /** The sixth shortcut, which takes three turns. */
    private static final String CUCKOO = "x..x.G...BRKx..x";

    private static final String LOOK_ALIKE = "xB.x.G...KR.x..x";

    private final FakeHost host = new FakeHost("2026-12-26T10:00:00Z");
    private final Runner runner = new Runner(host);
    private final Map<String, Distances> tables = new HashMap<>();
    private Puzzle puzzle = UTSURO.puzzle();

    @Test
    void leadsThroughEveryStepAndThenRoundAgainWithNewShortcuts() {
        List<String> steps = new ArrayList<>();
        runner.open("course");
        while (steps.size() < 15) {
            steps.add(runner.text("/course/step"));
            finish();
            assertThat(next("/options")).isEqualTo(runner.text("/ahead/options"));
            runner.open(ahead());
        }
        assertThat(String.join(" ", steps))
                .isEqualTo("turn goal second third fourth nearest mate-in-one mate-in-two glance"
                        + " drawn turned inside timed sudden-death drawn");
        assertThat(runner.text("/options/cases").split(",")).hasSize(3).doesNotContain(FIRST);
        assertThat(gain().toString()).contains("\"known\":2", "\"allowedHundredths\":870");
    }

    @Test
    void helpFadesFromTheTurnToItsPartsToNothing() {
        List<String> helps = new ArrayList<>();
        runner.open("course?step=second").send("next");
        for (int round = 0; round < 5; round++) {
            JsonNode guide = runner.view.at("/course/guide");
            helps.add(guide.isNull() ? "none" : guide.hasNonNull("turn") ? "turn" : "parts");
            assertThat(runner.text("/position").replaceAll("[x.]", "")).hasSize(2);
            winRound();
            runner.send("next");
        }
        assertThat(helps).containsExactly("turn", "turn", "parts", "none", "none");
    }

    @ParameterizedTest
    @CsvSource({"second, 1 1 1", "third, 1 2 1", "fourth, 2 1 2"})
    void theRuleIsExplainedOnWhatItsTextSpeaksOf(String step, String lengths) {
        JsonNode chunks = runner.open("course?step=" + step).view.at("/course/explanation/examples/0/chunks");
        assertThat(chunks.findValuesAsString("part")).containsExactly("aside", "in", "back");
        assertThat(String.join(" ", chunks.findValuesAsString("turns"))).isEqualTo(lengths);
    }

    @Test
    void noTurnIsWrongWhileTheControlsAreLearnt() {
        runner.open("course?step=goal&position=" + MATE_IN_ONE).send("next").play("SW SW");
        assertThat(runner.text("/status")).isEqualTo("playing");
        while (runner.text("/status").equals("playing")) {
            runner.play(runner.text("/course/guide/turn"));
        }
        assertThat(runner.text("/status")).isEqualTo("won");
        assertThat(runner.progress("queue").get("size").asInt()).isZero();
    }

    @Test
    void goesOnWhereItWasLeftInAnotherTabOrAfterAnImport() {
        runner.open("course?step=third").send("next");
        winRound();
        FakeHost other = new FakeHost("2026-12-27T10:00:00Z");
        String file = runner.tab.send("backup", "export").get("file").asString();
        other.openTab().send("backup", "merge", "file=" + file);
        Runner elsewhere = new Runner(other);
        assertThat(elsewhere.tab.send("twist-course", "next").get("step").asString())
                .isEqualTo("third");
        assertThat(elsewhere.open("course?step=third").text("/course/won")).isEqualTo("1");
    }

    @Test
    void aMissShowsTheCardTurnedToMatchAndComesBackInReview() {
        Position turned = UTSURO.tables().symmetries().classOf(position(FIRST)).get(0);
        runner.open("course?step=turned&cases=" + FIRST + "&position=" + UTSURO.format(turned))
                .send("next");
        runner.play(UTSURO.distances().turns().stream()
                .filter(turn -> !UTSURO.distances().bestTurns(turned).contains(turn))
                .findFirst()
                .orElseThrow()
                .toString());
        assertThat(runner.text("/teaching/answer/card")).contains("\"base\":\"side\",\"kind\":\"strays\",\"number\":1");
        assertThat(runner.text("/teaching/answer/playback/position"))
                .isEqualTo(UTSURO.format(turned))
                .isNotEqualTo(FIRST);
        String answer = movesAt("/teaching/answer/playback/moves");
        assertThat(runner.send("again").play(answer).text("/status")).isEqualTo("won");
        assertThat(runner.text("/course/won")).isEqualTo("0");

        runner.after(61_000).open("course?step=mate-in-one");
        finish();
        assertThat(runner.text("/ahead/mode")).isEqualTo("review");
        assertThat(runner.open("review").position()).isEqualTo(turned);
        assertThat(runner.play(answer).send("next").text("/ahead/mode")).isEqualTo("course");
    }

    @Test
    void aMissInStagesPlaysItsStageFromTheStart() {
        runner.open("lesson?stages=G,B,R,K&stage=2&position=x..x.G...B.RxK.x");
        String first = runner.text("/hint/best/0");
        runner.play(first).send("give-up");
        assertThat(runner.text("/teaching/answer/playback/position")).isEqualTo("x..x.G...B.RxK.x");
        assertThat(runner.text("/teaching/answer/wrongAt")).isEqualTo("1");
        assertThat(movesAt("/teaching/answer/playback/moves")).startsWith(first + " ");
        assertThat(runner.progress("queue").get("size").asInt()).isEqualTo(1);
    }

    @Test
    void aMissInStagesPlaysOnAPuzzleWithoutBlanksToo() {
        runner.on("puzzle=goal: 123/456\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2\nmethod: 14")
                .open("lesson?stage=1");
        runner.send("give-up");
        assertThat(runner.text("/teaching/answer/playback/target")).isEqualTo("1..4..");
        assertThat(runner.open("review").text("/lesson/practised")).isEqualTo("1");
    }

    @Test
    void aGlanceTakesTheFirstTurnOrTheWordThatItIsALookAlike() {
        runner.open(
                "course?step=glance&position=" + String.join(",", LOOK_ALIKE, LOOK_ALIKE, MATE_IN_ONE, MATE_IN_ONE));
        assertThat(runner.send("next").send("give-up").text("/status")).isEqualTo("won");
        assertThat(runner.reloaded().text("/status")).isEqualTo("won");
        Runner later = runner.inNewTab();
        assertThat(later.send("next").play("NE'").text("/teaching/answer/lookAlike"))
                .isEqualTo("true");
        assertThat(later.send("next").send("give-up").text("/status")).isEqualTo("lost");
        assertThat(later.send("next").play("NE'").text("/course/won")).isEqualTo("2");
    }

    @Test
    void aShortcutIsDrilledTurnedAndThenMirrored() {
        runner.open("course?step=turned&cases=" + CUCKOO).send("next");
        List<Boolean> clockwise = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            assertThat(runner.text("/position")).isNotEqualTo(CUCKOO);
            clockwise.add(UTSURO.distances().solve(runner.position()).get(0).signedSteps() > 0);
            runner.solve().send("next");
        }
        assertThat(clockwise).containsExactly(true, false);
    }

    @Test
    void aTimedSolveNamesAKnownShortcutThatItMissed() {
        assertThat(solveTimed(CUCKOO).text("/teaching/missed")).isEqualTo("null");
        runner.open("course?step=turned&cases=" + CUCKOO);
        finish();
        assertThat(solveTimed(CUCKOO).text("/teaching/missed/card/kind")).isEqualTo("cuckoo");
        assertThat(runner.view.at("/teaching/missed/saving").asInt()).isEqualTo(2);
        runner.open("timed?position=" + CUCKOO).send("next").play("SW SE SW'");
        assertThat(runner.text("/teaching/missed")).isEqualTo("null");
        runner.open("train?position=" + CUCKOO).play("SW NW");
        assertThat(runner.text("/teaching/missed/card/playback/position")).isEqualTo(CUCKOO);
    }

    @Test
    void theNextShortcutIsTheOneThatWouldHaveSavedThisPlayerMost() {
        runner.open("timed?position=" + FIRST).send("next").play(FIRST_TURNS);
        assertThat(gain().at("/next/playback/position").asString()).isEqualTo(FIRST);
        solveTimed(CUCKOO);
        assertThat(gain().at("/next/playback/position").asString()).isEqualTo(CUCKOO);
        assertThat(gain().get("wouldHaveSaved").asInt()).isEqualTo(2);
        runner.open("course?step=glance");
        finish();
        assertThat(next("/options/cases")).isEqualTo("\"" + CUCKOO + "," + FIRST + "\"");
    }

    @Test
    void splitsASolveIntoLookingTurningAndWastedTurns() {
        runner.open("timed?position=" + MATE_IN_ONE)
                .send("next")
                .after(2000)
                .play("NE NE")
                .after(3000)
                .play("NE");
        assertThat(gain().get("split").toString())
                .isEqualTo("{\"solves\":1,\"own\":{\"turnHundredths\":300,\"millis\":5000},"
                        + "\"allowed\":{\"turnHundredths\":100,\"millis\":3000},"
                        + "\"optimum\":{\"turnHundredths\":100,\"millis\":3000},"
                        + "\"lookingMillis\":2000,\"turningMillis\":1000,\"wastedMillis\":2000}");
    }

    @Test
    void suddenDeathRisesAfterTwoWinsAndFallsAfterAMiss() {
        List<String> distances = new ArrayList<>();
        runner.open("course?step=sudden-death").send("next");
        for (boolean wins : List.of(true, true, true, false, false, true)) {
            distances.add(runner.text("/optimum"));
            (wins ? runner.solve() : runner.send("give-up")).send("next");
        }
        assertThat(distances).containsExactly("3", "3", "4", "4", "3", "2");
    }

    @Test
    void anyPuzzleWhoseDefinitionAsksForACourseHasOne() {
        String rules = "goal: AB./C../...\nP: A1 B1 B2 A2\nQ: B1 C1 C2 B2\nS: A2 B2 B3 A3\nT: B2 C2 C3 B3\n";
        assertThat(runner.on("puzzle=" + rules).modes.toString()).doesNotContain("course");
        puzzle = FlatFormat.parse(rules);
        runner.on("puzzle=" + rules + "course: 3").open("course");
        List<String> steps = new ArrayList<>();
        while (steps.size() < 19) {
            steps.add(runner.text("/course/step"));
            finish();
            runner.open(ahead());
        }
        assertThat(steps).doesNotContain("fourth").endsWith("inside", "timed", "sudden-death", "timed");
    }

    @Test
    void readsTheAttemptsThatTheCourseFirstStored() {
        Frozen.load("storage", 4, host);
        assertThat(gain().get("known").asInt()).isEqualTo(1);
        assertThat(next("/step")).isEqualTo("\"glance\"");
        assertThat(runner.progress("queue").get("size").asInt()).isEqualTo(1);
        assertThat(runner.tab.notices).isEmpty();
    }

    private void finish() {
        while (!runner.view.hasNonNull("ahead")) {
            if (runner.text("/status").equals("playing")) {
                winRound();
            } else {
                runner.send("next");
            }
        }
    }

    /** Plays a shortest way for the pieces that show, which every exercise must accept. */
    private void winRound() {
        Position board = new Position(runner.after(1000).text("/position").replace("x", ""));
        Distances table = tables.computeIfAbsent(
                runner.text("/target"),
                target -> new Distances(puzzle, Metric.QUARTER, new Position(target.replace("x", ""))));
        if (!runner.text("/course/step").equals("glance")) {
            runner.play(Text.join(" ", table.solve(board)));
        } else if (table.of(board) > 2) {
            runner.send("give-up");
        } else {
            runner.play(table.solve(board).get(0).toString());
        }
        assertThat(runner.text("/status")).isEqualTo("won");
    }

    /** With two turns wasted at the start. */
    private Runner solveTimed(String start) {
        return runner.open("timed?position=" + start)
                .send("next")
                .after(1000)
                .play("NE NE'")
                .solve();
    }

    private String ahead() {
        return runner.view
                .at("/ahead/options")
                .propertyStream()
                .map(option -> option.getKey() + "=" + option.getValue().asString())
                .collect(Collectors.joining("&", "course?", ""));
    }

    private String movesAt(String pointer) {
        return runner.view.at(pointer).valueStream().map(JsonNode::asString).collect(Collectors.joining(" "));
    }

    private String next(String pointer) {
        return runner.tab.send("twist-course", "next").at(pointer).toString();
    }

    private JsonNode gain() {
        return runner.tab.send("twist-course", "gains").get("gain");
    }

    private static Position position(String text) {
        return UTSURO.puzzle().parsePosition(text);
    }
}
