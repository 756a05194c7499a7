package tsume.engine.trainer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;

class GradingTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final String GOAL = "x..x.GB..KR.x..x";
    private static final Distances TO_GOAL = new Distances(UTSURO, Metric.QUARTER);

    /** The grid cells of each disc, clockwise, written out apart from the engine's definition. */
    private static final Map<String, int[]> DISCS = Map.of(
            "NW", new int[] {4, 5, 9, 8},
            "NE", new int[] {1, 2, 6, 5},
            "SE", new int[] {6, 7, 11, 10},
            "SW", new int[] {9, 10, 14, 13});

    private static final List<String> MOVES = List.of("NW", "NW'", "NE", "NE'", "SE", "SE'", "SW", "SW'");

    @Test
    void gradesEveryMoveOfEveryPositionAsAnIndependentSearchDoes() {
        Map<String, Integer> distances = search();
        assertThat(distances).hasSize(11_880);
        List<String> expected = new ArrayList<>();
        List<String> graded = new ArrayList<>();
        distances.forEach((grid, distance) -> {
            for (String move : MOVES) {
                String after = turned(grid, move);
                String shorter = after.equals(GOAL) ? "WON" : "PLAYING";
                expected.add(grid + move + after + (distances.get(after) < distance ? shorter : "LOST"));
                Solve solve = solve(Mode.Id.TRAIN, grid, move);
                graded.add(grid + move + UTSURO.format(solve.position()) + solve.outcome());
            }
        });
        assertThat(graded).hasSize(95_040).isEqualTo(expected);
    }

    @Test
    void aLostSolveTakesNoMoreTurns() {
        Solve solve = solve(Mode.Id.TRAIN, "xG.x.B...KR.x..x", "SW SW' NE'");
        assertThat(solve.outcome()).isEqualTo(Solve.Outcome.LOST);
        assertThat(solve.turns()).hasSize(1);
    }

    @Test
    void aLenientSolveKeepsTheMistakeNearestTheGoal() {
        Solve solve = solve(Mode.Id.TIMED, "xK.xG..B....x.Rx", "NE NE' NE' SE' SW' NW' NW NW");
        assertThat(solve.outcome()).isEqualTo(Solve.Outcome.WON);
        Mistake mistake = solve.mistake().orElseThrow();
        assertThat(TO_GOAL.of(mistake.position())).isEqualTo(1);
        assertThat(mistake.played().orElseThrow()).hasToString("NW'");
    }

    private static Solve solve(Mode.Id mode, String grid, String moves) {
        Solve solve = new Solve(TO_GOAL, mode.rules().isStrict(), UTSURO.parsePosition(grid), Optional.empty());
        Text.words(moves).forEach(move -> solve.play(UTSURO.parseTurn(move, Metric.QUARTER)));
        return solve;
    }

    private static Map<String, Integer> search() {
        Map<String, Integer> distances = new HashMap<>(Map.of(GOAL, 0));
        Deque<String> queue = new ArrayDeque<>(List.of(GOAL));
        while (!queue.isEmpty()) {
            String grid = queue.remove();
            for (String move : MOVES) {
                if (distances.putIfAbsent(turned(grid, move), distances.get(grid) + 1) == null) {
                    queue.add(turned(grid, move));
                }
            }
        }
        return distances;
    }

    private static String turned(String grid, String move) {
        int[] cells = DISCS.get(move.substring(0, 2));
        char[] turned = grid.toCharArray();
        for (int i = 0; i < 4; i++) {
            turned[cells[(i + (move.endsWith("'") ? 3 : 1)) % 4]] = grid.charAt(cells[i]);
        }
        return new String(turned);
    }
}
