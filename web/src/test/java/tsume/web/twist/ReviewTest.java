package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.Runner.MATE_IN_ONE;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Day;
import tsume.engine.twist.model.Position;
import tsume.web.FakeHost;

class ReviewTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    @ParameterizedTest
    @ValueSource(strings = {"train?", "streak?", "timed?", "drill?", "free?", "waypoint?via=" + MATE_IN_ONE + "&"})
    void aMistakeInAnyModeJoinsTheQueue(String address) {
        assertThat(runner.open("review").text("/exhausted")).isEqualTo("true");
        runner.open(address + "position=" + MATE_IN_ONE);
        if (runner.text("/waiting").equals("true")) {
            runner.send("next");
        }
        runner.play("NE NE' NE'");
        assertThat(runner.open("review").text("/optimum")).isEqualTo("1");
        assertThat(runner.text("/queue/size")).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lesson?stages=R,G,BK&stage=2 | /lesson  | lesson
            lesson?stage=0               | /lesson  | lesson
            fastest?turn=100&hop=2000    | /tempo   | fastest
            """)
    void aGradedMistakeComesBackUnderItsOwnGrading(String address, String grading, String kind) {
        Position missed = runner.open(address).position();
        String standard = runner.text(grading);
        String route = runner.send("give-up").text("/result/shortest").replaceAll("[\\[\\],\"]", " ");

        Runner review = runner.after(1000).open("review").reloaded();
        assertThat(review.position()).isEqualTo(missed);
        assertThat(review.text(grading)).isEqualTo(standard);
        assertThat(review.after(1000).play(route).text("/status")).isEqualTo("won");
        assertThat(review.send("next").text("/exhausted")).isEqualTo("true");
        assertThat(new Runner(host)
                        .progress("figures", "kind=" + kind)
                        .at("/overall/attempts")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aStageHasOneCardACaseWhichStagesAlsoClears() {
        int cases = Integer.parseInt(runner.open("lesson?stage=2").text("/lesson/cases"));
        for (int round = 0; round < 3 * cases; round++) {
            runner.after(1000).send("give-up").send("next");
        }
        assertThat(runner.progress("queue").get("due").asInt()).isEqualTo(cases);

        for (int round = 0; round < cases; round++) {
            runner.win().send("next");
        }
        assertThat(runner.progress("queue").get("due").asInt()).isZero();
    }

    @Test
    void aCaseIsOneCardShownInEveryOrientation() {
        runner.open("train?position=" + MATE_IN_ONE).send("give-up").open("review");
        Set<Position> shown = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            shown.add(runner.position());
            runner.after(1000).send("give-up").send("next");
        }
        assertThat(shown)
                .containsExactlyInAnyOrderElementsOf(Runner.UTSURO.distances().positionsAt(1));
        assertThat(runner.text("/queue/size")).isEqualTo("1");
    }

    /** The fake scheduler waits as many days as the rating. */
    @ParameterizedTest
    @CsvSource({"700,4", "3000,3", "8000,2"})
    void theClockGradesACleanSolve(int millis, int days) {
        runner.open("train?position=" + MATE_IN_ONE).send("give-up").open("review");
        assertThat(runner.after(millis).solve().send("next").text("/exhausted")).isEqualTo("true");
        assertThat(runner.after(days * Day.MILLIS - 3_600_000).open("review").text("/queue/due"))
                .isEqualTo("0");
        assertThat(runner.after(3_600_000).open("review").text("/queue/due")).isEqualTo("1");
    }

    @Test
    void shortMatesComeFirstAndNoCaseTwiceRunning() {
        runner.open("train?depth=7")
                .send("give-up")
                .after(10)
                .open("train?depth=2")
                .send("give-up");
        assertThat(runner.after(Day.MILLIS).open("review").text("/optimum")).isEqualTo("2");
        assertThat(runner.send("give-up").send("next").text("/optimum")).isEqualTo("7");
    }

    @Test
    void anEmptyQueueTakesUpAnotherTabsMistake() {
        runner.open("review");
        new Runner(host).open("train?depth=5").send("give-up");
        assertThat(runner.send("reload").text("/optimum")).isEqualTo("5");
    }
}
