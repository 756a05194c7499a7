package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static tsume.cli.Session.tsume;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseCommandTest {
    @Test
    void pricesTheRuleAlone() {
        Map<String, Object> json = tsume("twist course --shortcuts 0 --json").json();
        assertThat(Double.valueOf(String.valueOf(json.get("mean")))).isCloseTo(8.891, within(0.0005));
        assertThat(json).containsEntry("shortcuts", List.of());
    }

    @Test
    void listsAndDrawsTheLadder(@TempDir Path folder) throws IOException {
        Path sheet = folder.resolve("sheet.svg");
        Map<String, Object> json =
                tsume("twist course --shortcuts 20 --json --svg " + sheet).json();
        assertThat(Double.valueOf(String.valueOf(json.get("mean")))).isCloseTo(7.959, within(0.0005));
        assertThat(json.get("shortcuts")).asInstanceOf(LIST).hasSize(20).startsWith("x.KxRGB.....x..x");
        assertThat(Files.readString(sheet).split("data-position")).hasSize(21);
    }

    @Test
    void refusesAPuzzleWithoutBlanks() {
        assertThat(tsume("twist course --puzzle rings").refusal()).contains("a course needs");
    }
}
