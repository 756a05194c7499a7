package tsume.engine.twist.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;

class OtherPuzzlesTest {
    private static final Puzzle TWIDDLE = Puzzles.named("twiddle-3x3");

    /** The expected counts are twsearch's. */
    @ParameterizedTest
    @CsvSource({
        "QUARTER, 1 8 52 328 1996 11336 51582 130042 125929 39706 1880 20",
        "HALF, 1 12 108 936 7740 56220 211446 86194 223"
    })
    void countsTwiddleFromItsDefinitionAlone(Metric metric, String counts) {
        assertThat(Text.join(" ", new Distances(TWIDDLE, metric).counts())).isEqualTo(counts);
    }

    @Test
    void knowsWhatNoTurnsCanSolve() {
        Puzzle wheel = FlatFormat.parse("goal: AB/DC\nW: A1 B1 B2 A2");
        Distances distances = new Distances(wheel, Metric.QUARTER);
        assertThat(distances.counts()).containsExactly(1, 2, 1);
        assertThat(distances.canSolve(wheel.parsePosition("DA/CB"))).isTrue();
        assertThat(distances.canSolve(wheel.parsePosition("BA/DC"))).isFalse();
    }
}
