package tsume.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Bad input that the engine never sees, such as a missing file or a taken port. */
final class Refusal extends RuntimeException {
    private final String reason;

    /** The reason names the value and the mend. */
    Refusal(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** Words an I/O failure, whose own message is often no more than a path. */
    static Refusal of(String attempt, IOException failure, String mend) {
        String cause;
        if (failure instanceof NoSuchFileException) {
            cause = "no such file";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (failure instanceof FileAlreadyExistsException taken) {
            cause = "'" + taken.getFile() + "' is not a folder";
        } else {
            cause = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        }
        return new Refusal("cannot " + attempt + " (" + cause + "); " + mend);
    }

    String reason() {
        return reason;
    }
}
