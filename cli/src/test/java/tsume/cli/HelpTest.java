package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "serve",
                "site",
                "report",
                "shisen deal",
                "shisen link",
                "shisen moves",
                "shisen edges",
                "shisen solve",
                "shisen grade",
                "shisen generate",
                "shisen draw",
                "shisen read",
                "shisen simulate",
                "shisen survey",
                "twist census",
                "twist solve",
                "twist export",
                "twist list",
                "twist method",
                "completion"
            })
    void everyCommandShowsAnExampleOfItself(String command) {
        assertThat(tsume(command + " --help").answer()).containsSubsequence("--json", "Examples:", "tsume " + command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "twist", "twist list"})
    void helpIsAlsoAWord(String command) {
        assertThat(tsume("help " + command).answer())
                .isEqualTo(tsume(command + " --help").answer());
    }

    @ParameterizedTest
    @CsvSource({"'', serve", "--help, serve", "shisen, simulate", "twist, census"})
    void aGroupListsItsCommands(String group, String command) {
        assertThat(tsume(group).answer()).containsSubsequence("Commands:", command, "Examples:");
    }
}
