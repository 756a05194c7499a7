package tsume.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class CompletionCommandTest {
    /** Calls the function that the script registered, as bash does on Tab. */
    private static final String PRESS_TAB = """
            source "$1"
            compopt() { echo "changed the fallback"; }
            COMP_LINE=$2 COMP_POINT=${#2}
            read -ra COMP_WORDS <<<"$2"
            [[ $2 == *" " ]] && COMP_WORDS+=("")
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            [[ $(complete -p tsume) =~ -o\\ default\\ -F\\ ([^ ]+) ]] && "${BASH_REMATCH[1]}"
            echo ${COMPREPLY[*]}
            """;

    @TempDir
    Path folder;

    @Test
    void takesTheNameOfAShellThatItServes() {
        assertThat(tsume("completion zsh").answer())
                .isEqualTo(tsume("completion").answer());
        assertThat(tsume("completion fish").refusal()).contains("'fish'", "bash or zsh");
    }

    /** Where nothing is offered, bash falls back on file names. */
    @ParameterizedTest
    @CsvSource({
        "tsume sh, shisen",
        "./tsume twist ce, census",
        "tsume shisen deal --dea, --dealer",
        "'./tsume shisen deal --board ', easy normal hard",
        "tsume shisen simulate --dealer u, uniform",
        "tsume shisen simulate --policy l, last-two",
        "'tsume twist solve --metric ', quarter half clockwise",
        "tsume twist export --puzzle c, cube-2x2x2",
        "tsume twist census --puzzle my, ''",
        "tsume shisen solve boa, ''",
        "tsume shisen survey --csv ga, ''"
    })
    void completesInBash(String typed, String offered) throws Exception {
        Path script =
                Files.writeString(folder.resolve("script"), tsume("completion").answer());
        Process bash = new ProcessBuilder("bash", "-c", PRESS_TAB, "bash", script.toString(), typed)
                .redirectErrorStream(true)
                .start();
        assertThat(bash.inputReader(UTF_8).lines()).containsExactly(offered);
    }
}
