package tsume.lab.twist.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.SearchTurns;
import tsume.lab.twist.PlainDistances;

/** What a solver must say about a small puzzle, by a plain search. */
final class PlainAnswers {
    final Puzzle puzzle;
    final Metric metric;
    private final List<Turn> turns;
    private final Map<Position, Integer> distances;
    private final List<Position> reachable;

    PlainAnswers(Puzzle puzzle, long seed) {
        this.puzzle = puzzle;
        metric = List.of(Metric.values()).get((int) (seed % 3));
        turns = SearchTurns.of(puzzle, metric);
        distances = PlainDistances.of(puzzle.goal(), turns);
        reachable = List.copyOf(distances.keySet());
    }

    boolean reaches(Position position) {
        return distances.containsKey(position);
    }

    int distance(Position position) {
        return distances.get(position);
    }

    Position within(int distance, Random random) {
        int near = (int) distances.values().stream().filter(d -> d <= distance).count();
        return reachable.get(random.nextInt(near));
    }

    void check(Position position, SearchOutcome outcome) {
        SearchOutcome.Solved solved = (SearchOutcome.Solved) outcome;
        assertThat(solved.finished()).isTrue();
        assertThat(solved.solutions()).doesNotHaveDuplicates().allSatisfy(moves -> {
            assertThat(moves).hasSize(distance(position));
            assertThat(position.after(moves)).isEqualTo(puzzle.goal());
        });
        assertThat(solved.bestFirstMoves()).isEqualTo(bestTurns(position));
        if (distance(position) > 0) {
            assertThat(solved.moves().get(0)).isEqualTo(bestTurns(position).get(0));
        }
    }

    /** Every shortest solution, in every order. */
    Set<List<Turn>> solutions(Position position) {
        Set<List<Turn>> all = new HashSet<>();
        if (distance(position) == 0) {
            all.add(List.of());
        }
        for (Turn turn : bestTurns(position)) {
            for (List<Turn> rest : solutions(position.after(turn.permutation()))) {
                List<Turn> solution = new ArrayList<>(List.of(turn));
                solution.addAll(rest);
                all.add(solution);
            }
        }
        return all;
    }

    private List<Turn> bestTurns(Position position) {
        return turns.stream()
                .filter(turn -> distance(position.after(turn.permutation())) < distance(position))
                .toList();
    }
}
