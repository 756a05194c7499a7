package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.trainer.Lesson;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.FastestRoutes;
import tsume.engine.twist.table.Tempo;
import tsume.web.FakeHost;

class GradedRunTest {
    private final Runner runner = new Runner(new FakeHost("2026-12-25T03:00:00Z"));

    private void followHints() {
        while (runner.text("/status").equals("playing")) {
            runner.play(runner.text("/hint/best/0"));
        }
    }

    @Test
    void aLapOfAStageShowsEachCaseOnceWithTheEarlierPiecesHome() {
        Stage stage = Lesson.parseMethod(Params.parse("stages=B,K,GR"), Runner.UTSURO.tables())
                .stages()
                .get(1);
        runner.open("lesson?stages=B,K,GR&stage=2&seed=4");
        List<Position> dealt = new ArrayList<>();
        for (int round = 0; round < stage.cases().size(); round++) {
            dealt.add(stage.target().seenIn(runner.position()));
            followHints();
            assertThat(runner.text("/status")).isEqualTo("won");
            assertThat(stage.target().fits(runner.position())).isTrue();
            runner.send("next");
        }
        assertThat(stage.cases())
                .hasSize(5)
                .allSatisfy(members -> assertThat(dealt).containsAnyElementsOf(members));
    }

    @Test
    void theWholeMethodLeadsThroughAWaypointToTheGoal() {
        runner.open("lesson?stages=" + Runner.SPREAD + "&stage=0&position=" + Runner.MATE_IN_ONE);
        followHints();
        assertThat(runner.position()).isEqualTo(Runner.UTSURO.puzzle().goal());
        assertThat(runner.view.get("moves").size()).isGreaterThan(4);
        assertThat(runner.text("/lesson/present")).isEqualTo("2");
    }

    @ParameterizedTest
    @CsvSource({"1, playing", "0, lost"})
    void inAnyColourAnEquallyNearPieceIsAsGood(int anyColour, String status) {
        runner.open("lesson?stages=R,G,BK&stage=0&position=xK.xG.R..B..x..x&any=" + anyColour);

        assertThat(runner.play("NW").text("/status")).isEqualTo(status);
    }

    @Test
    void aLinkDealsTheSameLesson() {
        String position = runner.open("lesson?stage=3").text("/position");
        assertThat(runner.open(Runner.link(runner.view)).text("/position")).isEqualTo(position);
        assertThat(runner.text("/lesson/anyColour")).isEqualTo("true");
    }

    @Test
    void byTimeAShortestRouteCanLoseAndALongerOneWin() {
        Tempo tempo = new Tempo(100, 2000);
        FastestRoutes routes = Runner.UTSURO.tables().fastest(tempo);
        Position start = Runner.UTSURO.distances().positionsAt(5).stream()
                .filter(position -> routes.evaluate(position).route().size() > 5)
                .filter(position -> tempo.millis(Runner.UTSURO.distances().solve(position))
                        > routes.evaluate(position).left())
                .findFirst()
                .orElseThrow();
        runner.open("fastest?turn=100&hop=2000&position=" + start.pieces()).solve();
        JsonNode mistake = runner.view.at("/result/mistake");
        assertThat(mistake.at("/played/distance").asInt())
                .isGreaterThan(mistake.at("/best/0/distance").asInt());
        assertThat(runner.send("again")
                        .play(Text.join(" ", routes.evaluate(start).route()))
                        .text("/status"))
                .isEqualTo("won");
    }

    @Test
    void eachStageHasItsOwnProgressAndLongestStreak() {
        runner.open("lesson?stage=1&seed=1");
        for (boolean wins : List.of(true, true, false, true)) {
            runner.after(1000).send(wins ? "resume" : "give-up");
            followHints();
            runner.send("next");
        }
        for (int sitting = 0; sitting < 2; sitting++) {
            runner.open("lesson?stage=1&seed=2").after(1000);
            followHints();
        }
        assertThat(runner.text("/longestStreak")).isEqualTo("2");
        assertThat(runner.open("lesson?stage=2").send("give-up").text("/longestStreak"))
                .isEqualTo("0");
        assertThat(runner.progress("figures", "kind=lesson").get("topics"))
                .map(row -> row.at("/lesson/practised") + ": " + row.get("attempts") + ", " + row.get("accuracy"))
                .containsExactly("1: 6, 83", "2: 1, 0");
    }
}
