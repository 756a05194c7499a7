package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.util.LinkedHashMap;
import java.util.Map;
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
    void refusesToCountSeconds() {
        assertThat(tsume("twist solve xGBx........xKRx --any --turn-time 1").refusal())
                .contains("--any");
    }
}
