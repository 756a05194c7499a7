package tsume.cli.common;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Function;
import tsume.cli.files.Draft;

/** Writes a file that the user named. A failure leaves the old one as it was. */
public final class OutputFile {
    private OutputFile() {}

    /** Refuses a file that cannot be written before {@code work} starts. */
    public static <T> T write(Path file, Function<PrintWriter, T> work) {
        if (file.toString().equals(InputText.STANDARD_INPUT)) {
            throw new Refusal("cannot write to '-', because the summary goes to standard output; name a file");
        }
        String attempt = "write '" + file + "'";
        String mend = "name a file in a folder that exists, has room and lets you write";
        boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        if (exists && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new Refusal("cannot " + attempt + " (not a writable file); " + mend);
        }
        try (Draft draft = new Draft(exists ? file.toRealPath() : file)) {
            T result = fill(Files.newBufferedWriter(draft.path()), work);
            draft.commit();
            return result;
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
