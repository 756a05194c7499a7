package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.web.FakeHost;
import tsume.web.Tab;

/** A puzzle that is too large for a table: the page's screens, and the worker's. */
class LargePuzzleTest {
    private static final String TWIDDLE = "puzzle=twiddle-4x4";
    private static final Puzzle PUZZLE = Puzzles.named("twiddle-4x4");
    private static final Tab TAB = new FakeHost("2026-12-25T03:00:00Z").openTab();

    private final List<Finding> told = new ArrayList<>();
    private final List<Integer> percents = new ArrayList<>();
    private double now;

    @BeforeAll
    static void open() {
        JsonNode puzzle = TAB.open(TWIDDLE).requiredAt("/view/puzzle");
        assertThat(puzzle.get("hasTable").asBoolean()).isFalse();
        assertThat(puzzle.get("modes")).isEmpty();
    }

    private static String scramble(int seed) {
        return TAB.send("twist-study", "scramble", "seed=" + seed)
                .get("position")
                .asString();
    }

    private static String after(String moves) {
        return PUZZLE.format(PUZZLE.goal()
                .after(Lists.map(Text.words(moves), move -> PUZZLE.parseTurn(move, Metric.QUARTER))));
    }

    /** Each look at the clock takes {@code tick} milliseconds. */
    private Finding search(double tick, String... params) {
        told.clear();
        SearchScreen screen = new SearchScreen(() -> now += tick, view -> {
            percents.add(view.percent());
            if (view.finding().standing() != Standing.UNDECIDED && !told.contains(view.finding())) {
                told.add(view.finding());
            }
        });
        return screen.solve(new Params(List.of(params))).finding();
    }

    @Test
    void aScrambleIsSolvedEverShorterAndThePageStepsThroughTheLast() {
        String position = scramble(7);
        Finding last = search(5, TWIDDLE, "position=" + position);
        Position start = PUZZLE.parsePosition(position);
        assertThat(told)
                .isNotEmpty()
                .allMatch(finding -> start.after(finding.moves()).equals(PUZZLE.goal()));
        assertThat(told).map(finding -> -finding.moves().size()).isSorted().doesNotHaveDuplicates();
        assertThat(last.moves()).isEqualTo(told.get(told.size() - 1).moves());
        assertThat(last.standing()).isEqualTo(Standing.UNPROVED);
        assertThat(last.atLeast()).isBetween(2, last.moves().size() - 1);

        JsonNode route =
                TAB.send("twist-study", "solve", "position=" + position, "moves=" + Text.join(" ", last.moves()));
        assertThat(route.get("standing").asString()).isEqualTo("unproved");
        assertThat(route.get("steps").findValuesAsString("position"))
                .hasSize(last.moves().size() + 1)
                .startsWith(position)
                .endsWith(after(""));
    }

    @Test
    void aKeptSolutionGivesWayOnlyToAShorterOne() {
        String position = "position=" + after("A I");
        for (String shortest : List.of("A' I'", "I' A'")) {
            Finding proved = search(1, TWIDDLE, position, "moves=" + shortest);
            assertThat(proved.standing()).isEqualTo(Standing.SHORTEST);
            assertThat(Text.join(" ", proved.moves())).isEqualTo(shortest);
            assertThat(told).allMatch(finding -> finding.moves().equals(proved.moves()));
        }
        assertThat(search(1, TWIDDLE, position, "moves=A A A I'").moves()).hasSize(2);
    }

    @Test
    void runningOutOfTimeDecidesNothingAndKeepsWhatWasKnown() {
        assertThat(search(1e6, TWIDDLE, "position=" + scramble(1)).standing()).isEqualTo(Standing.UNDECIDED);
        Finding kept = search(
                1e6, TWIDDLE, "position=" + after("A B E I H D ".repeat(4)), "moves=" + "D' H' I' E' B' A' ".repeat(4));
        assertThat(kept.standing()).isEqualTo(Standing.UNPROVED);
        assertThat(kept.moves()).hasSize(24);
    }

    @Test
    void aSearchTellsItsTimeAndGetsMoreOnlyWhileItHasNoSolution() {
        String position = "position=" + after("A B E I H D ".repeat(4));
        search(5000, TWIDDLE, position, "moves=" + "D' H' I' E' B' A' ".repeat(4));
        assertThat(percents).containsExactly(25, 50, 75, 100);
        percents.clear();
        search(6000, TWIDDLE, position);
        assertThat(percents).startsWith(30, 60, 90, 20, 25).endsWith(100);
    }

    @Test
    void aPastedPuzzleWithOnlyEvenTurnsCannotSwapTwoPieces() {
        String rings = "puzzle=goal: ABCDEFGHIJKLM\nL: A1 B1 C1 D1 E1 F1 G1\nR: G1 H1 I1 J1 K1 L1 M1";
        assertThat(search(1, rings, "position=BACDEFGHIJKLM").standing()).isEqualTo(Standing.UNSOLVABLE);
    }

    @Test
    void thePageProvesNothingButTheGoal() {
        JsonNode unsearched = TAB.send("twist-study", "solve", "position=" + after("A"));
        assertThat(unsearched.get("standing").asString()).isEqualTo("undecided");
        assertThat(unsearched.get("steps")).isEmpty();
        assertThat(TAB.send("twist-study", "solve", "position=" + after(""))
                        .get("standing")
                        .asString())
                .isEqualTo("shortest");
        assertThat(TAB.problem("twist-study", "solve", "position=" + after("A"), "moves=B")
                        .get("key")
                        .asString())
                .isEqualTo("not-a-solution");
    }

    /** Each turn of Twiddle is an odd permutation, so a fixed number of them would reach only half of its positions. */
    @Test
    void scramblesHaveBothParitiesAndASeedKeepsItsOwn() {
        assertThat(IntStream.range(0, 10).mapToObj(seed -> isEven(Text.words(scramble(seed), " /"))))
                .contains(true, false);
        assertThat(scramble(7)).isEqualTo("5 11 12 13/16 15 2 14/6 9 1 3/10 8 7 4");
    }

    @ParameterizedTest
    @CsvSource({"twist-run,open,mode=train", "twist-atlas,show,depth=1", "twist-study,scramble,depth=1"})
    void whatNeedsATableSaysSo(String screen, String command, String param) {
        assertThat(TAB.problem(screen, command, param, "seed=1").get("key").asString())
                .isEqualTo("needs-table");
    }

    private static boolean isEven(List<String> numbers) {
        boolean even = true;
        for (int i = 0; i < numbers.size(); i++) {
            for (String later : numbers.subList(i, numbers.size())) {
                even ^= Integer.parseInt(later) < Integer.parseInt(numbers.get(i));
            }
        }
        return even;
    }
}
