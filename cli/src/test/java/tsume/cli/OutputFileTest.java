package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tsume.cli.Session.tsume;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.cli.common.Environment;
import tsume.cli.common.OutputFile;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureHalfwayLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("old.csv"), "kept");
        assertThatThrownBy(() -> new OutputFile(file, Environment.ofThisProcess()).write(out -> {
                    out.append("half").flush();
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(OutOfMemoryError.class);
        assertThat(file).hasContent("kept");
        assertThat(folder.toFile().list()).containsExactly("old.csv");
    }

    @Test
    void writesThroughALinkAndKeepsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("private.svg"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.svg"), file);
        tsume("twist list --depth 1 --svg", link).answer();
        assertThat(link).isSymbolicLink();
        assertThat(file).content().startsWith("<svg");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void leavesALinkToNothingAlone() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.svg"), folder.resolve("unmounted/sheet.svg"));
        assertThat(tsume("twist list --depth 1 --svg", link).refusal()).contains("link.svg");
        assertThat(link).isSymbolicLink();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"report", "shisen survey --csv", "twist list --depth 1 --svg", "twist method --stages BG --svg"})
    void aHyphenIsNoFileName(String command) {
        assertThat(tsume(command + " -").refusal()).contains("'-'", "name a file");
    }

    @Test
    void refusesASheetTooLargeToOpen() {
        assertThat(tsume("twist list --puzzle twiddle-3x3 --depth 6 --svg", folder.resolve("a.svg"))
                        .refusal())
                .contains("too many", "10,000");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"simulate --policy last-two --games 50", "survey --gravity --deals 50"})
    void everyCsvFieldIsANumberOrAKeyword(String command) throws IOException {
        Path csv = folder.resolve("games.csv");
        tsume("shisen " + command + " --board 4x4 --seed -7 --csv", csv).answer();
        assertThat(Files.readAllLines(csv))
                .hasSize(51)
                .flatMap(row -> List.of(row.split(",", -1)))
                .allMatch(field -> field.matches("|-?\\d+|\\w[\\w-]*"));
    }
}
