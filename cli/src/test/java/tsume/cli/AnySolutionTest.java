package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AnySolutionTest {
    private static final String NO_TIME =
            "twist solve --puzzle twiddle-4x4 --time-limit 0.000000001 16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1";

    @Test
    void anEasyPositionGetsTheUsualAnswerAndAProof() {
        Map<String, Object> usual =
                new LinkedHashMap<>(tsume("twist solve xGBx........xKRx --json").json());
        usual.put("shortest", true);
        assertThat(tsume("twist solve xGBx........xKRx --json --any").json()).isEqualTo(usual);
        assertThat(tsume("twist solve xGBx........xKRx --any").answer()).contains("which is proved shortest");
    }

    @Test
    void undecidedPointsToAnyUnlessThatWasTried() {
        assertThat(tsume(NO_TIME).out()).contains("undecided", "add --any");
        Session.Result tried = tsume(NO_TIME + " --any");
        assertThat(tried.status()).isEqualTo(3);
        assertThat(tried.out()).contains("undecided", "--time-limit").doesNotContain("add --any");
    }

    @Test
    void aScrambleReadsBackAsItsPositionAndItsMovesMakeIt() {
        for (String puzzle : List.of("utsuro", "twiddle-3x3", "cube-2x2x2")) {
            String scramble = "twist scramble --seed 7 --puzzle " + puzzle;
            String solve = "twist solve - --json --puzzle " + puzzle;
            Map<String, Object> drawn = tsume(scramble + " --json").json();
            String moves = ((List<?>) drawn.get("moves"))
                    .stream().map(Object::toString).collect(Collectors.joining(" "));
            String text = tsume(scramble).answer();
            assertThat(text).contains("seed 7", moves);
            assertThat(Session.typing(text).run(solve).out())
                    .hasLineCount(1)
                    .contains("\"position\":\"" + drawn.get("position") + "\"", "\"verdict\":\"solvable\"");
            assertThat(tsume("twist solve --json --puzzle " + puzzle + " --moves " + moves.replace(' ', ','))
                            .json())
                    .containsEntry("position", drawn.get("position"));
        }
    }

    @Test
    void moreScramblesOfOneSeedBeginWithTheSameOne() {
        List<String> three = tsume("twist scramble --seed 7 --count 3 --json")
                .answer()
                .lines()
                .toList();
        assertThat(three)
                .hasSize(3)
                .startsWith(tsume("twist scramble --seed 7 --json").answer().strip());
        assertThat(three.stream().map(line -> line.substring(line.indexOf("position"))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPositionIsStillDrawnWhenThereIsNoTimeForItsScramble() {
        Session.Result late = tsume("twist scramble --seed 7 --time-limit 0.000000001");
        assertThat(late.status()).isEqualTo(3);
        assertThat(late.out()).contains("--time-limit", (String)
                tsume("twist scramble --seed 7 --json").json().get("position"));
    }

    @Test
    void refusesToCountSeconds() {
        assertThat(tsume("twist solve xGBx........xKRx --any --turn-time 1").refusal())
                .contains("--any");
    }
}
