package tsume.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Function;

/** Writes a file under another name and then moves it into place, so that a failure leaves the old one as it was. */
final class OutputFile {
    private OutputFile() {}

    /** Refuses a file that cannot be written before {@code work} starts. */
    static <T> T write(Path file, Function<PrintWriter, T> work) {
        String attempt = "write '" + file + "'";
        String mend = "name a file in a folder that exists and that you can write to";
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new Refusal("cannot " + attempt + " (not a writable file); " + mend);
        }
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft =
                    target.resolveSibling(".tsume-" + ProcessHandle.current().pid() + ".part");
            draft.toFile().deleteOnExit();
            try {
                T result = fill(Files.newBufferedWriter(draft), work);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return result;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Refusal.of(attempt, e, mend);
        }
    }

    private static <T> T fill(Writer draft, Function<PrintWriter, T> work) throws IOException {
        try (PrintWriter out = new PrintWriter(draft)) {
            T result = work.apply(out);
            if (out.checkError()) {
                throw new IOException("the disk took only part of it");
            }
            return result;
        }
    }
}
