package tsume.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DayTest {
    @Test
    void agreesWithJavaTimeOnEveryDayOfFiveCenturies() {
        LocalDate.of(1899, 1, 1).datesUntil(LocalDate.of(2402, 1, 1)).forEach(DayTest::assertAgrees);
    }

    @Test
    void agreesWithJavaTimeAtBothEndsOfItsRange() {
        assertAgrees(LocalDate.of(1000, 1, 1));
        assertAgrees(LocalDate.of(9999, 12, 31));
    }

    @Test
    void koreasDayStartsAtThreeInTheAfternoonUtc() {
        double midnight = (double) Instant.parse("2026-12-24T15:00:00Z").toEpochMilli();
        assertThat(Day.inKorea(midnight - 1)).hasToString("2026-12-24");
        assertThat(Day.inKorea(midnight)).hasToString("2026-12-25");
    }

    @Test
    void aClockBehindUtcShowsTheDayBefore() {
        assertThat(Day.at(0, -60)).hasToString("1969-12-31");
        assertThat(Day.at(0, -60).plus(1)).hasToString("1970-01-01");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "today", "2026-02-29", "2100-02-29", "2026-13-01", "2026-04-31", "26-12-25", "2026-12-00"})
    void refusesWhatIsNoDate(String text) {
        assertRefused(() -> Day.parse(text), Problem.BAD_DATE, text);
    }

    private static void assertAgrees(LocalDate date) {
        Day day = Day.parse(date.toString());
        assertThat((long) day.epochDay()).isEqualTo(date.toEpochDay());
        assertThat(day).hasToString(date.toString());
        assertThat(day.digits()).isEqualTo(Integer.parseInt(date.format(DateTimeFormatter.BASIC_ISO_DATE)));
    }
}
