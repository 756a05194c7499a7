package tsume.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.Function;

/** Ends the command at the first write that fails, where a plain {@link PrintWriter} would carry on in silence. */
public final class StrictOutput extends OutputStream {
    private interface Write {
        void run() throws IOException;
    }

    private final OutputStream target;
    private final Function<IOException, Refusal> wording;

    private StrictOutput(OutputStream target, Function<IOException, Refusal> wording) {
        this.target = target;
        this.wording = wording;
    }

    public static PrintWriter writer(OutputStream target, Function<IOException, Refusal> wording) {
        return new PrintWriter(new StrictOutput(target, wording), false, UTF_8);
    }

    @Override
    public void write(int oneByte) {
        attempt(() -> target.write(oneByte));
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        attempt(() -> target.write(bytes, start, length));
    }

    @Override
    public void flush() {
        attempt(target::flush);
    }

    private void attempt(Write write) {
        try {
            write.run();
        } catch (IOException e) {
            throw wording.apply(e);
        }
    }
}
