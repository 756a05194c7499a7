package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tsume.cli.Session.Result;

/** What the readers skip or reinterpret goes to standard error, and leaves the answer as it would be without. */
class ReadingTest {
    private static final String NOTE = "tsume: note: standard input: ";

    @TempDir
    private Path folder;

    @Test
    void aTitleAndACommentAreNoted() {
        Result noted = typing("My board\n1 2 2 1 # first row\n3 4 4 3").run("shisen solve - --json");
        assertThat(noted.out())
                .isEqualTo(typing("1221/3443").run("shisen solve - --json").answer());
        assertThat(noted.err().lines())
                .containsExactlyInAnyOrder(
                        NOTE + "line 1, 'My board', was skipped as a title",
                        NOTE + "line 2: '# first row' was skipped as a comment");
    }

    @Test
    void commentsAmongPositionsShareOneNote() {
        Result noted = typing("# mine\nxGBx........xKRx # hard").run("twist solve -");
        assertThat(noted.out()).isEqualTo(tsume("twist solve xGBx........xKRx").answer());
        assertThat(noted.err().lines()).containsExactly(NOTE + "comments were skipped (line 1, 2)");
    }

    @Test
    void aDealsJsonIsItsBoard() {
        String deal = "shisen deal --board easy --seed 7";
        Result json = typing(tsume(deal + " --json").answer()).run("shisen solve -");
        assertThat(json.out())
                .startsWith("Solvable in 24 moves")
                .isEqualTo(typing(tsume(deal).answer()).run("shisen solve -").out());
        assertThat(json.err()).isEmpty();
        assertThat(typing("{\"rows\":[[1,1]],\"walls\":[],\"gravity\":true}")
                        .run("shisen solve -")
                        .err())
                .contains("'gravity' was skipped");
    }

    @Test
    void anOddCountShowsTheBoardAsItWasRead() {
        assertThat(typing("[[1,2],[3,1]]").run("shisen solve -").answer()).contains("odd", "1   1 [2]", "2   3  1");
        assertThat(typing("[[1,2],[3,1]]").run("shisen solve - --json").answer())
                .contains("\"rows\":[[\"1\",\"2\"],[\"3\",\"1\"]]");
    }

    @Test
    void aRefusalStandsAlone() {
        assertThat(typing("My board\n-1 1 1\n2 -1 2").run("shisen solve -").refusal())
                .contains("line 2: '-1'", "write '.' or 0");
    }

    @Test
    void aFirstLineWithANoteIsNotTakenForATitle() {
        assertThat(typing("xGBx........xKRx,very hard case\nx..x.RG....Kx.Bx,")
                        .run("twist solve -")
                        .refusal())
                .contains("line 1", "'#' before a note");
        assertThat(typing("R U R' very hard case\nU F")
                        .run("twist solve --puzzle 2x2x2 -")
                        .refusal())
                .contains("line 1", "'very'");
    }

    @Test
    void aCubeMoveInTheOtherCaseIsNoted() {
        Result small = typing("r U r'").run("twist solve --puzzle 2x2x2 - --json");
        assertThat(small.out())
                .isEqualTo(typing("R U R'")
                        .run("twist solve --puzzle 2x2x2 - --json")
                        .answer());
        assertThat(small.err().lines())
                .containsExactly(
                        NOTE + "the puzzle has no move 'r', so it was read as 'R'",
                        NOTE + "the puzzle has no move 'r'', so it was read as 'R''");
    }

    @Test
    void theTitleOfADefinitionOrOfScramblesIsNoted() {
        String tws = tsume("twist export").answer();
        assertThat(typing("From my notes\n" + tws)
                        .run("twist census --puzzle -")
                        .err())
                .contains(NOTE + "line 1, 'From my notes', was skipped as a title");
        assertThat(typing("Monday's scrambles\nR U")
                        .run("twist solve --puzzle 2x2x2 -")
                        .err())
                .contains("'Monday's scrambles', was skipped as a title");
    }

    @Test
    void ringsInBracketsTurnTogether() {
        assertThat(typing("goal:\nAB\nCD\nM: (A1 B1)(A2 B2)")
                        .run("twist census --puzzle - --json")
                        .json())
                .containsEntry("positions", 2);
    }

    @Test
    void namesAndSolutionsReadBack() throws IOException {
        Path wheel =
                Files.writeString(folder.resolve("wheel.txt"), "name: Rings & co 100%\ngoal: AB/DC\nR1: A1 B1 B2 A2");
        assertThat(tsume("twist solve CDBA --metric half --puzzle", wheel).answer())
                .contains("Solution:          R1^2");
        assertThat(tsume("twist solve --moves R1^2 --json --puzzle", wheel).json())
                .containsEntry("position", "CDBA");
        assertThat(tsume("twist census --json --puzzle", wheel).json()).containsEntry("puzzle", "Rings & co 100%");
    }
}
