package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MethodCommandTest {
    @Test
    void pricesStagesAndAWaypoint() {
        Map<String, Object> staged = tsume("twist method --stages BG,KR --json").json();
        assertThat(staged)
                .containsEntry("cases", 220)
                .containsEntry("shapes", 116)
                .containsEntry("worst", 12);
        assertThat(staged.get("mean")).asString().startsWith("8.034");
        assertThat(tsume("twist method --via xK.xG..B....x.Rx").answer()).contains("Mean 10.991 turns, worst 14,");
    }

    @Test
    void stagesLeadToTheWaypointWhenThereIsOne() {
        assertThat(tsume("twist method --via xK.xG..B....x.Rx --stages GK --json")
                        .json())
                .containsEntry("stages", "xK.xG.......x..x,xK.xG..B....x.Rx,x..x.GB..KR.x..x")
                .containsEntry("cases", 221);
    }

    @Test
    void findsAWaypointWhereOnePays() {
        assertThat(tsume("twist method --search --metric clockwise --plain-count --fixed-colours")
                        .answer())
                .containsPattern("38 +14.915")
                .containsPattern("40 +13.832 +24 +fixed +\\w,x");
    }

    @Test
    void drawsEveryCaseOfTheBestMethodWithinALimit(@TempDir Path folder) throws IOException {
        Path sheet = folder.resolve("sheet.svg");
        assertThat(tsume("twist method --search --no-waypoints --fixed-colours --max-cases 38 --svg", sheet)
                        .answer())
                .contains("Mean 8.800", "110 positions in 38 cases");
        assertThat(Files.readString(sheet).split("data-position=", -1)).hasSize(1 + 38 + 3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--stages BZ|--stages: 'Z'",
                "--via GB|--via: position 'GB'",
                "--via xK.xG..B....x.Rx --any-colour|--any-colour needs",
                "--puzzle twiddle-3x2 --stages 1 --any-colour|a goal with blanks",
                "--max-cases 38|add --search",
                "--search --stages BG|its own stages",
                "--search --svg sheet.svg|--max-cases",
                "--search --no-waypoints --fixed-colours --max-cases 5|at least 20",
                "--puzzle twiddle-3x2 --via 213456|no turns make '213456'",
                "--puzzle twiddle-3x3 --search|too many methods"
            })
    void refuses(String arguments, String words) {
        assertThat(tsume("twist method " + arguments).refusal()).contains(words);
    }
}
