package tsume.lab.twist.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.group.StabiliserChain;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchTurns;
import tsume.lab.twist.PlainDistances;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Samples;
import tsume.lab.twist.Seeds;

class CensusTest {
    private static final long MEMORY = 1L << 30;

    @Test
    void bothSweepsAgreeWithAPlainSearch() {
        Seeds.forEach(200, seed -> {
            Metric metric = List.of(Metric.values()).get((int) seed % 3);
            Puzzle puzzle = RandomPuzzles.of(seed);
            List<Turn> turns = SearchTurns.of(puzzle, metric);
            Map<Position, Integer> distances = PlainDistances.of(puzzle.goal(), turns);
            Map<Integer, List<Position>> shells = distances.keySet().stream()
                    .collect(Collectors.groupingBy(distances::get, TreeMap::new, Collectors.toList()));
            Census byWords = Census.byWords(puzzle, StabiliserChain.of(puzzle).orElseThrow(), turns)
                    .orElseThrow();
            assertThat(byWords.mostPositions()).isEqualTo(distances.size());
            for (Census census : List.of(byWords, Census.byRanks(puzzle, turns))) {
                Census.Distribution result = census.run(2, Integer.MAX_VALUE, found -> {});
                assertThat(result.counts())
                        .isEqualTo(shells.values().stream()
                                .map(shell -> (long) shell.size())
                                .toList());
                assertThat(Set.copyOf(result.farthest())).isEqualTo(Set.copyOf(shells.get(shells.size() - 1)));
            }
        });
    }

    static Stream<String> references() {
        return Samples.text("counts.tsv").lines().skip(1);
    }

    @ParameterizedTest
    @MethodSource("references")
    void countsAsTwsearchDoes(String row) {
        String[] fields = row.split("\t", -1);
        Census census = Census.plan(Samples.puzzle(fields[0]), Text.choice(fields[1], Metric.values()), MEMORY);
        assertThat(Text.join(" ", census.run(2, 0, found -> {}).counts())).isEqualTo(fields[2]);
    }

    @Test
    void theResultDoesNotDependOnThreadsAndProgressAddsUp() {
        Census census = Census.plan(Cube.puzzle(), Metric.HALF, MEMORY);
        AtomicLong found = new AtomicLong(1);
        assertThat(census.run(5, 50, found::addAndGet)).isEqualTo(census.run(1, 50, more -> {}));
        assertThat(found).hasValue(3_674_160);
    }

    @Test
    void ranksShareTheirWorkAmongThreads() {
        Puzzle twiddle = Samples.puzzle("twiddle-3x3");
        assertThat(Census.byRanks(twiddle, SearchTurns.of(twiddle, Metric.HALF))
                        .run(3, 0, found -> {})
                        .counts())
                .endsWith(211_446L, 86_194L, 223L);
    }

    @Test
    void countsALargeBoardOfIdenticalPieces() {
        String flat = FlatFormat.write(Puzzles.named("twiddle-5x4"))
                .replaceFirst("goal: .*", "goal: AAAAA/AAAAA/BBBBB/BBBBB");
        Census census = Census.plan(FlatFormat.parse(flat), Metric.QUARTER, MEMORY);
        assertThat(census.run(2, 0, found -> {}).counts().stream()
                        .mapToLong(count -> count)
                        .sum())
                .isEqualTo(184_756);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            twiddle-4x3 | 479,001,600 positions        | -Xmx1g
            twiddle-4x4 | 20,922,789,888,000 positions | 5.2 TB
            twiddle-9x9 | 5.8e+120 positions           | a smaller puzzle
            """)
    void refusesWhatCannotFit(String name, String positions, String advice) {
        Puzzle puzzle = Puzzles.named(name);
        assertThatThrownBy(() -> Census.plan(puzzle, Metric.QUARTER, 150_000_000))
                .hasMessageContainingAll(positions, "150.0 MB is free", advice);
    }
}
