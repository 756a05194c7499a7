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
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzles;
import tsume.lab.twist.Definition;
import tsume.lab.twist.FlatDefinition;
import tsume.lab.twist.Move;
import tsume.lab.twist.PlainDistances;
import tsume.lab.twist.RandomPuzzles;
import tsume.lab.twist.Samples;
import tsume.lab.twist.Seeds;
import tsume.lab.twist.State;
import tsume.lab.twist.group.Chain;
import tsume.lab.twist.tws.Cube;

class CensusTest {
    private static final long MEMORY = 1L << 30;

    @Test
    void bothSweepsAgreeWithAPlainSearch() {
        Seeds.forEach(200, seed -> {
            Metric metric = List.of(Metric.values()).get((int) seed % 3);
            Definition definition = RandomPuzzles.of(seed);
            List<Move> turns = definition.turns(metric);
            Map<State, Integer> distances = PlainDistances.of(definition.goal(), turns);
            Map<Integer, List<State>> shells = distances.keySet().stream()
                    .collect(Collectors.groupingBy(distances::get, TreeMap::new, Collectors.toList()));
            Census byWords = Census.byWords(definition, Chain.of(definition).orElseThrow(), turns)
                    .orElseThrow();
            assertThat(byWords.mostPositions()).isEqualTo(distances.size());
            for (Census census : List.of(byWords, Census.byRanks(definition, turns))) {
                Census.Result result = census.run(2, Integer.MAX_VALUE, found -> {});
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
        Census census = Census.plan(Samples.definition(fields[0]), Text.choice(fields[1], Metric.values()), MEMORY);
        assertThat(Text.join(" ", census.run(2, 0, found -> {}).counts())).isEqualTo(fields[2]);
    }

    @Test
    void theResultDoesNotDependOnThreadsAndProgressAddsUp() {
        Census census = Census.plan(Cube.definition(), Metric.HALF, MEMORY);
        AtomicLong found = new AtomicLong(1);
        assertThat(census.run(5, 50, found::addAndGet)).isEqualTo(census.run(1, 50, more -> {}));
        assertThat(found).hasValue(3_674_160);
    }

    @Test
    void ranksShareTheirWorkAmongThreads() {
        Definition twiddle = Samples.definition("twiddle-3x3");
        assertThat(Census.byRanks(twiddle, twiddle.turns(Metric.HALF))
                        .run(3, 0, found -> {})
                        .counts())
                .endsWith(211_446L, 86_194L, 223L);
    }

    @Test
    void countsALargeBoardOfIdenticalPieces() {
        String flat = FlatFormat.write(Puzzles.named("twiddle-5x4"))
                .replaceFirst("goal: .*", "goal: AAAAA/AAAAA/BBBBB/BBBBB");
        Census census = Census.plan(new FlatDefinition(FlatFormat.parse(flat)).definition(), Metric.QUARTER, MEMORY);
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
        Definition definition = new FlatDefinition(Puzzles.named(name)).definition();
        assertThatThrownBy(() -> Census.plan(definition, Metric.QUARTER, 150_000_000))
                .hasMessageContainingAll(positions, "150.0 MB is free", advice);
    }
}
