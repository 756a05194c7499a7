package tsume.cli.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;

/** Recognises the files that the shell opened for this process, which Unix names in {@code /dev/fd}. */
public final class Descriptors {
    private static final Path FOLDER = Path.of("/dev/fd");

    private Descriptors() {}

    public static boolean isStandardOutput(Path file) throws IOException {
        return isSame(file, FOLDER.resolve("1"));
    }

    public static boolean isStandardError(Path file) throws IOException {
        return isSame(file, FOLDER.resolve("2"));
    }

    /** The descriptor that an existing path names, itself or through links. */
    public static Optional<Path> behind(Path file) throws IOException {
        Path step = file.toAbsolutePath();
        for (Path parent = step.getParent(); parent != null; parent = step.getParent()) {
            if (isSame(parent, FOLDER)) {
                return Optional.of(step);
            }
            if (!Files.isSymbolicLink(step)) {
                break;
            }
            step = parent.resolve(Files.readSymbolicLink(step));
        }
        return Optional.empty();
    }

    /** Linux would open one for writing that the process only reads, such as its input or its own jar. */
    public static boolean isForWriting(Path descriptor) throws IOException {
        return Files.getPosixFilePermissions(descriptor, NOFOLLOW_LINKS).contains(PosixFilePermission.OWNER_WRITE);
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }
}
