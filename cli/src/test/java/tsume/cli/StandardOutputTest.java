package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandardOutputTest {
    private int writes;

    private final OutputStream full = new OutputStream() {
        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[1], 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            writes++;
            throw new IOException("No space left on device");
        }
    };

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--version",
                "--help",
                "shisen",
                "shisen deal --help",
                "completion",
                "serve --port 0 --no-open",
                "shisen deal --json",
                "shisen solve -",
                "shisen survey --deals 3 --time-limit 0.000000001",
                "twist census",
                "twist export"
            })
    void aFailedWriteIsOneLineAndAFailingStatus(String command) {
        assertThat(typing("AA").printingTo(full).run(command).refusal())
                .contains("standard output", "No space left on device");
    }

    @Test
    void aListStopsAtTheFirstAnswerThatIsNotTaken() {
        typing("xGBx........xKRx\n".repeat(50))
                .printingTo(full)
                .run("twist solve -")
                .refusal();
        assertThat(writes).isOne();
    }
}
