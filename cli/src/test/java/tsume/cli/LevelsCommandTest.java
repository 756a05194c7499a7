package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.jr.ob.JSON;

class LevelsCommandTest {
    @Test
    void printsEachLevelAsALineThatGradesTheSame() {
        List<String> lines =
                Session.tsume("shisen levels --json").answer().lines().toList();
        assertThat(lines).hasSizeGreaterThanOrEqualTo(120);
        for (int number = 1; number <= lines.size(); number += 27) {
            String line = lines.get(number - 1);
            Map<String, Object> grade =
                    Session.typing(line).run("shisen grade - --json").json();
            assertThat(JSON.std.mapFrom(line))
                    .containsKeys("rows", "walls", "bends", "border", "slide")
                    .containsEntry("number", number)
                    .containsEntry("randomWins", grade.get("randomWins"));
        }
    }
}
