package tsume.cli.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * A file's next contents, beside it under another name. Until {@link #commit} the file is as it was, and the draft goes
 * when it is closed or a signal ends the process.
 */
public final class Draft implements AutoCloseable {
    private final Path target;
    private final Path path;

    public Draft(Path target) throws IOException {
        this.target = target;
        path = target.resolveSibling(".tsume-" + UUID.randomUUID() + ".part");
        path.toFile().deleteOnExit();
        Files.createFile(path);
    }

    public Path path() {
        return path;
    }

    /** The file keeps its permissions. */
    public void commit() throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(path, old.readAttributes().permissions());
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
