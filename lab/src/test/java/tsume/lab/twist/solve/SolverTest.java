package tsume.lab.twist.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tsume.engine.Notes;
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
import tsume.lab.twist.census.Census;
import tsume.lab.twist.tws.Cube;
import tsume.lab.twist.tws.Scrambles;

class SolverTest {
    private static final long MEMORY = 1L << 30;

    @Test
    void agreesWithAPlainSearch() {
        Seeds.forEach(120, seed -> {
            Metric metric = List.of(Metric.values()).get((int) seed % 3);
            Definition definition = RandomPuzzles.of(seed);
            List<Move> turns = definition.turns(metric);
            Map<State, Integer> distances = PlainDistances.of(definition.goal(), turns);
            List<State> reachable = List.copyOf(distances.keySet());
            Solver solver = new Solver(definition, metric, MEMORY);
            Random random = new Random(seed);
            for (int i = 0; i < 12; i++) {
                State some = reachable.get(random.nextInt(reachable.size()));
                State state = i % 2 == 0 ? some : some.after(RandomPuzzles.permutation(definition.sets(), random));
                Outcome outcome = solver.solve(state, () -> true);
                if (distances.containsKey(state)) {
                    Outcome.Solved solved = (Outcome.Solved) outcome;
                    assertThat(solved.moves()).hasSize(distances.get(state));
                    assertThat(after(state, solved.moves())).isEqualTo(definition.goal());
                    assertThat(solved.bestFirstMoves())
                            .isEqualTo(turns.stream()
                                    .filter(turn ->
                                            distances.get(state.after(turn.permutation())) < distances.get(state))
                                    .toList());
                } else {
                    assertThat(outcome).isEqualTo(new Outcome.Unsolvable());
                }
            }
        });
    }

    @Test
    void knowsATwistedCornerWithoutSearching() {
        Definition cube = Cube.definition();
        State twisted = new Scrambles(cube, true).position("0 1 2 3 4 5 6/1 0 0 0 0 0 0", new Notes());
        assertThat(new Solver(cube, Metric.HALF, MEMORY).solve(twisted, () -> false))
                .isEqualTo(new Outcome.Unsolvable());
    }

    @Test
    void solvesAFarthestPositionOfEightPieces() {
        Definition definition = Samples.definition("utsuro-8");
        State farthest = Census.plan(definition, Metric.QUARTER, MEMORY)
                .run(2, 1, found -> {})
                .farthest()
                .get(0);
        Outcome.Solved solved =
                (Outcome.Solved) new Solver(definition, Metric.QUARTER, MEMORY).solve(farthest, () -> true);
        assertThat(solved.moves()).hasSize(15);
        assertThat(after(farthest, solved.moves())).isEqualTo(definition.goal());
    }

    @Test
    void solvesAShortScrambleOfAHugePuzzle() {
        Definition twiddle = new FlatDefinition(Puzzles.named("twiddle-9x9")).definition();
        State state = new Scrambles(twiddle, true).afterMoves("A B BL' J", new Notes());
        Outcome.Solved solved = (Outcome.Solved) new Solver(twiddle, Metric.QUARTER, MEMORY).solve(state, () -> true);
        assertThat(solved.moves()).extracting(Move::name).containsExactly("J'", "B'", "A'", "BL");
    }

    @Test
    void givesUpWhenTimeOrMemoryRunsOutAndCanGoOnLater() {
        Definition cube = Cube.definition();
        State state = new Scrambles(cube, true).afterMoves("R U F2 R' U2 F R2 U'", new Notes());
        Solver solver = new Solver(cube, Metric.HALF, MEMORY);
        AtomicInteger checks = new AtomicInteger();
        assertThat(solver.solve(state, () -> checks.incrementAndGet() < 8)).isEqualTo(new Outcome.Undecided(6));
        assertThat(solver.solve(state, () -> true))
                .isEqualTo(new Solver(cube, Metric.HALF, MEMORY).solve(state, () -> true));
        assertThat(new Solver(cube, Metric.HALF, 5_000).solve(state, () -> true))
                .isInstanceOf(Outcome.Undecided.class);
    }

    private static State after(State start, List<Move> moves) {
        State state = start;
        for (Move move : moves) {
            state = state.after(move.permutation());
        }
        return state;
    }
}
