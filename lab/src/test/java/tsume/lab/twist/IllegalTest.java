package tsume.lab.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Notes;
import tsume.engine.twist.format.tws.BadTws;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.format.tws.Subpuzzles;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.SearchTurns;
import tsume.engine.twist.solve.ShortestSolver;
import tsume.jvm.Threads;
import tsume.jvm.TwsEnglish;
import tsume.lab.twist.census.Census;

class IllegalTest {
    private static final long MEMORY = 1L << 26;
    private static final String DIAL = """
            Set RIM 4 1
            StartState
            End
            Move A
            RIM
            2 3 4 1
            End
            Illegal RIM 1 2
            """;

    private static Puzzle read(String text) {
        return TwsReader.read(text, "dial", new Notes());
    }

    private static String refusal(Runnable reading) {
        return TwsEnglish.of(catchThrowableOfType(BadTws.class, reading::run));
    }

    @Test
    void theCensusAndTheSolverAgreeWithAPlainSearch() {
        Seeds.forEach(90, seed -> {
            Metric metric = List.of(Metric.values()).get((int) seed % 3);
            Puzzle puzzle = RandomPuzzles.withIllegal(seed);
            List<Turn> turns = SearchTurns.of(puzzle, metric);
            Map<Position, Integer> distances = PlainDistances.of(puzzle.goal(), turns, puzzle::isLegal);
            Map<Integer, Long> counts = distances.values().stream()
                    .collect(Collectors.groupingBy(distance -> distance, TreeMap::new, Collectors.counting()));
            Census.Distribution census = Census.plan(puzzle, metric, MEMORY).run(2, Integer.MAX_VALUE, found -> {});
            assertThat(census.counts()).containsExactlyElementsOf(counts.values());
            assertThat(census.farthest())
                    .hasSize(counts.get(counts.size() - 1).intValue())
                    .allMatch(position -> distances.get(position) == counts.size() - 1);

            ShortestSolver solver = new ShortestSolver(puzzle, metric, MEMORY, new Threads(2));
            List<Position> reachable = List.copyOf(distances.keySet());
            Random random = new Random(seed);
            for (int i = 0; i < 8; i++) {
                Position position = reachable.get(random.nextInt(reachable.size()));
                for (int unchecked = 0; unchecked < i % 3; unchecked++) {
                    position = position.after(turns.get(random.nextInt(turns.size())));
                }
                SearchOutcome outcome = solver.solve(position, () -> true);
                if (distances.containsKey(position)) {
                    List<Turn> moves = ((SearchOutcome.Solved) outcome).moves();
                    assertThat(moves).hasSize(distances.get(position));
                    assertThat(new Scrambles(puzzle).after(position, moves)).isEqualTo(puzzle.goal());
                } else {
                    assertThat(outcome).isEqualTo(new SearchOutcome.Unsolvable());
                }
            }
        });
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Seeds.forEach(30, seed -> {
            Puzzle puzzle = RandomPuzzles.withIllegal(seed);
            assertThat(read(TwsWriter.write(puzzle))).isEqualTo(puzzle);
        });
    }

    @Test
    void aTurnMayPassThroughAnIllegalPositionButNotEndInOne() {
        Puzzle dial = read(DIAL);
        assertThat(dial.format(dial.parsePosition("A2"))).isEqualTo("2 3 0 1");
        assertThat(refusal(() -> dial.parsePosition("A2 A' A")))
                .startsWith("turn 2 of the scramble, 'A'', is blocked: set 'RIM' would have piece 2 on slot 1");
        assertThat(refusal(() -> dial.parsePosition("1 2 3 0"))).startsWith("set 'RIM' has piece 2 on slot 1");
        assertThat(refusal(() -> Subpuzzles.ignoring(dial, "RIM"))).contains("cannot be ignored");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            RIM 1 2    | RIM 1 2 1       | line 8: the goal has piece 1 on slot 1
            RIM 1 2    | RIM 1           | line 8: 'Illegal RIM 1' has too few words
            RIM 1 2    | HUB 1 2         | line 8: 'HUB' is not a set
            RIM 1 2    | RIM 0 2         | line 8: '0' is not allowed; use a whole number from 1 to 4
            RIM 1 2    | RIM 1 5         | line 8: '5' is not allowed; use a whole number from 1 to 4
            StartState | Illegal RIM 2 1 | line 2: 'Illegal' cannot stand here
            """)
    void namesTheFaultInAnIllegalLine(String good, String bad, String reason) {
        assertThat(refusal(() -> read(DIAL.replace(good, bad)))).startsWith(reason);
    }

    @Test
    void aCensusThatRunsOutOfMemoryKeepsItsWholeLevels() {
        Puzzle twiddle = Samples.puzzle("twiddle-3x3");
        Puzzle blocked = twiddle.withIllegal(List.of(new Illegal(twiddle.sets().get(0), 4, 0)));
        Census.Distribution part = Census.plan(blocked, Metric.HALF, 100_000).run(1, 0, found -> {});
        assertThat(part.ending()).isEqualTo(Census.Ending.OUT_OF_MEMORY);
        assertThat(part.counts())
                .hasSizeGreaterThan(3)
                .isEqualTo(Census.plan(blocked, Metric.HALF, MEMORY)
                        .run(1, part.counts().size() - 1, 0, found -> {})
                        .counts());
    }
}
