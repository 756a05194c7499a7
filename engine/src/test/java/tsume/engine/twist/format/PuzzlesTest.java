package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;

class PuzzlesTest {
    private static final int MOST_FOR_A_PHONE = 400_000;

    static List<Puzzle> readyMade() {
        return Puzzles.readyMade();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("readyMade")
    void eachFileIsAWholePuzzle(Puzzle puzzle) {
        assertThat(Puzzles.named(puzzle.name())).isSameAs(puzzle);
        assertThat(puzzle.extras().titles()).containsOnlyKeys(Extras.LANGUAGES);
        assertThat(FlatFormat.parse(FlatFormat.write(puzzle))).isEqualTo(puzzle);
        Distances distances =
                Distances.search(puzzle, Metric.QUARTER, MOST_FOR_A_PHONE).orElseThrow();
        assertThat(puzzle.extras().waypoint().stream()).allMatch(distances::canSolve);
    }

    @ParameterizedTest
    @CsvSource({"rings, 3150", "torus, 34650"})
    void everyArrangementCanBeSolved(String name, int positions) {
        assertThat(new Distances(Puzzles.named(name), Metric.QUARTER).size()).isEqualTo(positions);
    }

    @Test
    void twiddlesFileHasTheRulesOfItsFamily() {
        assertThat(FlatFormat.write(Puzzles.named("twiddle").plain())).isEqualTo("""
                        name: twiddle-3x3
                        goal: 123/456/789
                        A: A1 B1 B2 A2
                        B: B1 C1 C2 B2
                        C: A2 B2 B3 A3
                        D: B2 C2 C3 B3
                        """);
    }

    @Test
    void onlyAReadyMadePuzzlesRulesAreStoredUnderItsName() {
        Puzzle utsuro = Puzzles.named("utsuro");
        Puzzle changed = FlatFormat.parse(FlatFormat.write(utsuro).replace(".GB.", ".BG."));
        assertThat(Puzzles.storageName(utsuro, Metric.QUARTER)).isEqualTo("utsuro");
        assertThat(Puzzles.storageName(utsuro, Metric.HALF)).isEqualTo(utsuro.identity(Metric.HALF));
        assertThat(Puzzles.storageName(changed, Metric.QUARTER)).isEqualTo(changed.identity(Metric.QUARTER));
    }

    @Test
    void aPlainCopyIsDrawnLikeTheOriginal() {
        Puzzle utsuro = Puzzles.named("utsuro");
        assertThat(Puzzles.dressed(utsuro.plain()).picture()).isEqualTo(utsuro.picture());
    }
}
