package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static tsume.cli.Session.tsume;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShortestSolutionsCommandTest {
    private static final String FOUR_WAYS = "twist solve --puzzle cube-2x2x2 R2U2R2F2 --solutions ";
    private static final String REVERSED = "twist solve --puzzle twiddle-4x4 16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1";

    @Test
    void saysWhetherTheListOfSolutionsIsWhole() {
        assertThat(tsume(FOUR_WAYS + 4).answer()).contains("4 shortest solutions in all:", "  F2 R2 U2 R2");
        assertThat(tsume(FOUR_WAYS + 3).answer())
                .contains("3 shortest solutions, and there are more:")
                .doesNotContain("F2 R2 U2 R2");
        assertThat(tsume(FOUR_WAYS + "4 --json").json())
                .containsEntry("allSolutions", true)
                .extractingByKey("solutions", LIST)
                .hasSize(4);
        assertThat(tsume(FOUR_WAYS + "1 --json").json())
                .containsEntry("allSolutions", false)
                .containsEntry("solutions", List.of(List.of("U2", "R2", "U2", "F2")));
    }

    @Test
    void countsAFlatPuzzlesSolutionsAsItsTableDoes() {
        assertThat(tsume("twist solve xGBx........xKRx --solutions 1000").answer())
                .contains("296 shortest solutions in all");
    }

    @Test
    void anUndecidedPositionHasNoListYet() {
        assertThat(tsume(REVERSED + " --time-limit 0.001 --solutions 2 --json").out())
                .contains("\"solutions\":[],\"allSolutions\":false");
    }

    @Test
    void listsOnlySolutionsWithTheFewestMoves() {
        assertThat(tsume(FOUR_WAYS + "2 --any").refusal()).contains("--solutions", "--any");
        assertThat(tsume("twist solve xGBx........xKRx --solutions 2 --turn-time 1")
                        .refusal())
                .contains("--solutions", "the times");
        assertThat(tsume(FOUR_WAYS + 0).refusal()).contains("--solutions");
    }

    @Test
    void littleMemoryGivesTheSameAnswer() {
        String solve = "twist solve --puzzle twiddle-4x4 5,2,7,3,10,1,12,8,14,4,6,11,9,13,16,15";
        assertThat(tsume(solve + " --memory 1").answer())
                .contains("mate in 11")
                .isEqualTo(tsume(solve).answer());
    }

    @Test
    void refusesMoreMemoryThanJavaHas() {
        assertThat(tsume(REVERSED + " --memory 8000000").refusal()).contains("--memory", "-Xmx10000064m");
    }

    @Test
    void showsTheDepthOnlyOnATerminal() {
        String hard = REVERSED + " --time-limit 0.8 --memory 50";
        Session.Result watched = new Session().onATerminal().run(hard);
        assertThat(watched.err()).containsPattern("Searching at depth \\d+ +\r").endsWith(" ".repeat(30) + "\r");
        assertThat(watched.out()).contains("undecided", "It needs at least", "--any");
        assertThat(tsume(hard).err()).isEmpty();
    }
}
