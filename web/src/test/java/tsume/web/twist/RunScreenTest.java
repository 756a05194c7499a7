package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.web.twist.Runner.MATE_IN_ONE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.twist.model.Position;
import tsume.web.FakeHost;

class RunScreenTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);

    @Test
    void aLossOffersItsPositionOrTheStartAgainAndNeitherCounts() {
        String missed =
                runner.open("train?position=" + Runner.SPREAD).play("NE'").text("/position");
        assertThat(runner.play("NE SE'").text("/result/mistake/played/move")).isEqualTo("NE");
        assertThat(runner.send("again").text("/position")).isEqualTo(missed);
        assertThat(runner.solve().text("/status")).isEqualTo("won");
        assertThat(runner.send("restart").text("/position")).isEqualTo(Runner.SPREAD);
        assertThat(runner.solve().text("/solved")).isEqualTo("0");
        assertThat(runner.storedAttempts()).hasSize(1);
    }

    @Test
    void aRoundInPlayCannotBeSkippedRestartedOrUndone() {
        String position =
                runner.open("train?position=" + Runner.SPREAD).play("NE'").text("/position");
        assertThat(runner.send("next").send("again").send("undo").text("/position"))
                .isEqualTo(position);
    }

    @ParameterizedTest
    @ValueSource(strings = {"train", "timed"})
    void aSolvedStartIsNoAttempt(String mode) {
        assertThat(runner.open(mode + "?position=x..x.GB..KR.x..x").play("NE").text("/status"))
                .isEqualTo("won");
        assertThat(runner.send("next").text("/status")).isEqualTo("playing");
        assertThat(runner.storedAttempts()).isEmpty();
    }

    @Test
    void aStreakEndsAtItsFirstMistakeAndKeepsItsRecordApart() {
        runner.open("streak?from=2").solve().send("next").solve().send("next");
        assertThat(runner.text("/optimum")).isEqualTo("4");
        assertThat(runner.send("give-up").send("again").solve().text("/inARow")).isEqualTo("2");
        assertThat(runner.send("next").text("/optimum")).isEqualTo("2");
        assertThat(runner.text("/inARow")).isEqualTo("0");
        assertThat(new Runner(host).open("streak?from=2").text("/longestStreak"))
                .isEqualTo("2");
        assertThat(new Runner(host).open("streak?from=3").text("/longestStreak"))
                .isEqualTo("0");
    }

    @Test
    void aTimedSolveCountsOnlyTheTimeInWhichThePositionShows() {
        runner.open("timed?position=" + MATE_IN_ONE).after(9000).play("NE'");
        assertThat(runner.text("/position")).isEqualTo("null");
        runner.send("resume")
                .after(9000)
                .send("next")
                .after(1009)
                .send("pause")
                .after(60_000)
                .play("SW");
        assertThat(runner.text("/status")).isEqualTo("paused");
        runner.send("resume")
                .after(500)
                .play("NE")
                .after(700)
                .play("NE' NE'")
                .after(9000)
                .send("resume");
        assertThat(runner.text("/result")).contains("\"thinkingMillis\":1500,\"turningMillis\":700,\"extraTurns\":2");
        assertThat(runner.text("/millis")).isEqualTo("2200");
    }

    @Test
    void timedSolvesAverageAcrossTabsWithAGivingUpAsTheWorst() {
        runner.open("timed?depth=3");
        Runner other = new Runner(host).open("timed?depth=3");
        runner.send("next").after(4000).solve().send("next").after(100).send("give-up");
        other.send("next").after(2000).solve().send("next").after(3000).solve();
        runner.send("reload").send("next").after(1000).solve();
        assertThat(runner.latestTimes()).isEqualTo("1000 3000 2000 dnf 4000");
        assertThat(runner.text("/times/ao5/millis")).isEqualTo("3000");
        assertThat(runner.text("/result/record")).isEqualTo("true");
        assertThat(runner.open("timed").text("/times/count")).isEqualTo("0");
    }

    @Test
    void anyTurnsReachTheWaypointButOnlyBestOnesFinish() {
        runner.open("waypoint?position=" + MATE_IN_ONE).send("next").play("NE'");
        assertThat(runner.text("/status")).as("at the goal too early").isEqualTo("playing");
        assertThat(runner.play("NW' SW SE NE").text("/waypointAhead")).isEqualTo("false");
        assertThat(runner.text("/waypoint/moves")).isEqualTo("[\"NE'\",\"SE'\",\"SW'\",\"NW\"]");
        assertThat(runner.play("NE' NE").text("/status")).isEqualTo("lost");
        assertThat(runner.send("again").text("/position")).isEqualTo(Runner.SPREAD);
        assertThat(runner.play("NE' SE' SW' NW").text("/status")).isEqualTo("won");
    }

    @Test
    void freePlayUndoesAndGoesOnPastTheGoal() {
        runner.open("free?position=" + MATE_IN_ONE).play("NE' SW");
        assertThat(runner.text("/hint")).isEqualTo("{\"distance\":1,\"best\":[\"SW'\"]}");
        assertThat(runner.send("undo").text("/status")).isEqualTo("won");
        assertThat(runner.send("undo").send("undo").text("/position")).isEqualTo(MATE_IN_ONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"train", "streak?from=3", "timed?depth=4", "drill?depth=3,5", "waypoint", "free", "review"})
    void aShareLinkGivesARivalTheSamePositions(String link) {
        IntStream.range(0, 3).forEach(round -> runner.open("train").send("give-up"));
        runner.open(link);
        String early = Runner.link(runner.view);
        List<Position> dealt = threePositions(runner);
        String shared = link.equals("review") ? Runner.link(runner.view) : early;
        assertThat(threePositions(new Runner(new FakeHost("2030-01-01T00:00:00Z")).open(shared)))
                .isEqualTo(dealt)
                .doesNotHaveDuplicates();
    }

    private static List<Position> threePositions(Runner runner) {
        List<Position> positions = new ArrayList<>();
        while (positions.size() < 3) {
            positions.add(runner.send("next").position());
            runner.after(1000).send("give-up");
        }
        return positions;
    }

    @Test
    void leavingARaceIsADnfOnceItsPositionHasShown() {
        runner.open("timed").send("leave").open("train").send("leave");
        assertThat(runner.storedAttempts()).isEmpty();
        runner.open("timed").send("next").after(10).send("pause").send("leave").send("leave");
        runner.send("again").after(10).send("leave");
        runner.send("next").after(10).open("timed");
        assertThat(runner.latestTimes()).isEqualTo("dnf dnf");
    }
}
