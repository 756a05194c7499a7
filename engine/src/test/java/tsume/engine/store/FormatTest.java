package tsume.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private record Lap(String runner, int seconds) {}

    /** Version 1 had only minutes, version 2 named the runner, and version 3 counts seconds. */
    private static final Format<Lap> LAPS = new Format<Lap>(
                    "lap",
                    lap -> List.of(lap.runner(), lap.seconds()),
                    fields -> new Lap(fields.text(), fields.number()))
            .migrating(fields -> fields.add(0, "nobody"))
            .migrating(fields -> fields.add(String.valueOf(60 * Integer.parseInt(fields.remove(fields.size() - 1)))));

    @ParameterizedTest
    @CsvSource({"1|2,nobody", "2|a\\bb|2,a|b", "3||120,''"})
    void everyEarlierVersionIsMigrated(String line, String runner) {
        assertThat(LAPS.parse(line)).contains(new Lap(runner, 120));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0|2", "1|x", "1|a|2", "3|120", "4|a|120"})
    void whatNoVersionWroteIsUnreadable(String line) {
        assertThat(LAPS.parse(line)).isEmpty();
    }

    @Test
    void entriesAreWrittenInTheLatestVersion() {
        assertThat(LAPS.line(new Lap("a", 5))).isEqualTo("3|a|5");
        assertThat(LAPS.isFromLaterRelease("3|junk")).isFalse();
        assertThat(LAPS.isFromLaterRelease("4|junk")).isTrue();
    }
}
