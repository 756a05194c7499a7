package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Params;

class SolverScreenTest {
    private final SolverScreen screen = new SolverScreen(() -> 0);

    @ParameterizedTest
    @CsvSource({"AB/BA,locked", "ABA,odd-count", "ABBA,solvable"})
    void theSolverPageGetsAVerdict(String tiles, String outcome) {
        assertThat(ask("solve", "tiles=" + tiles).get("outcome").asString()).isEqualTo(outcome);
    }

    private JsonNode ask(String command, String... params) {
        return JsonMapper.shared()
                .readTree(screen.handle(SolverScreen.PREFIX + command, new Params(List.of(params)))
                        .toString());
    }
}
