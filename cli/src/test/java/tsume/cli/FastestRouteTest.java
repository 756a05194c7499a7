package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastestRouteTest {
    @Test
    void takesALongerRouteThatIsFaster() {
        String command = "twist solve xGBx........xKRx --turn-time 0.1 --hop-time 1.5";
        assertThat(tsume(command).answer()).contains("takes 8.5 s: 10 moves and 5 hops. It is mate in 9.");
        Map<String, Object> answer = tsume(command + " --json").json();
        assertThat(answer)
                .containsEntry("distance", 9)
                .containsEntry("seconds", 8.5)
                .containsEntry("hops", 5);
        assertThat((List<?>) answer.getOrDefault("moves", List.of())).hasSize(10);
    }

    @Test
    void theGoalTakesNoTimeAndAnUnsolvablePositionHasNone() {
        String command = "twist solve --puzzle twiddle-3x2 --turn-time 1 --json ";
        assertThat(tsume(command + "123456").json()).containsEntry("seconds", 0);
        assertThat(tsume(command + "213456").json())
                .containsEntry("verdict", "unsolvable")
                .containsEntry("seconds", null);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--moves NW --turn-time 0|from 0.01 to 60",
                "--moves NW --turn-time 1 --hop-time soon|'soon'",
                "--moves NW --hop-time 1|add --turn-time",
                "--moves R --puzzle cube-2x2x2 --turn-time 1|a flat puzzle",
                "--moves A --puzzle twiddle-4x4 --turn-time 1|over 2,000,000 positions"
            })
    void refuses(String arguments, String words) {
        assertThat(tsume("twist solve " + arguments).refusal()).contains(words);
    }
}
