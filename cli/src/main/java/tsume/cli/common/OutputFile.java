package tsume.cli.common;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Function;
import tsume.cli.files.Descriptors;
import tsume.cli.files.Draft;

/**
 * A file that the user named for output. A plain file is replaced in one step, so a failure leaves the old one as it
 * was. A pipe, a device or a file that the shell has opened is only ever added to.
 */
public record OutputFile(Path file, Environment environment) {
    /** Refuses a file that cannot be written before {@code work} starts. */
    public <T> T write(Function<PrintWriter, T> work) {
        if (file.toString().equals(InputText.STANDARD_INPUT)) {
            throw new Refusal("cannot write to '-', because the summary goes to standard output; name a file");
        }
        try {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? writeExisting(work) : replace(file, work);
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private <T> T writeExisting(Function<PrintWriter, T> work) throws IOException {
        // Opened a second time, these would have two places to write at, and each would overwrite the other.
        if (Descriptors.isStandardOutput(file)) {
            return fill(environment.out(), work);
        }
        if (Descriptors.isStandardError(file)) {
            return fill(environment.err(), work);
        }
        if (!Files.isWritable(file) || Files.isDirectory(file)) {
            throw new IOException("not a writable file");
        }
        Optional<Path> descriptor = Descriptors.behind(file);
        if (descriptor.isPresent() && !Descriptors.isForWriting(descriptor.get())) {
            throw new IOException("not open for writing");
        }
        return descriptor.isEmpty() && Files.isRegularFile(file)
                ? replace(file.toRealPath(), work)
                : append(file, work);
    }

    private <T> T replace(Path target, Function<PrintWriter, T> work) throws IOException {
        try (Draft draft = new Draft(target)) {
            T result = append(draft.path(), work);
            draft.commit();
            return result;
        }
    }

    private <T> T append(Path target, Function<PrintWriter, T> work) throws IOException {
        try (OutputStream stream = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
            return fill(StrictOutput.writer(stream, this::refusal), work);
        }
    }

    private static <T> T fill(PrintWriter out, Function<PrintWriter, T> work) {
        T result = work.apply(out);
        out.flush();
        return result;
    }

    private Refusal refusal(IOException failure) {
        return Refusal.of(
                "write '" + file + "'", failure, "name a file in a folder that exists, has room and lets you write");
    }
}
