package tsume.cli.common;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;
import tsume.engine.BadInput;
import tsume.engine.twist.format.tws.BadTws;
import tsume.jvm.English;
import tsume.jvm.TwsEnglish;
import tsume.lab.twist.Unusable;

/** Bad input that the engine never sees, such as a missing file or a taken port. */
public final class Refusal extends RuntimeException {
    private final String reason;

    /** The reason names the value and the mend. */
    public Refusal(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** Words an I/O failure, whose own message is often no more than a path. */
    public static Refusal of(String attempt, IOException failure, String mend) {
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

    /** Runs a reader, and puts a file's name or a line's number before whatever it refuses. */
    public static <T> T at(String place, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInput bad) {
            throw new Refusal(place + ": " + English.of(bad));
        } catch (BadTws bad) {
            throw new Refusal(place + ": " + TwsEnglish.of(bad));
        } catch (Unusable unusable) {
            throw new Refusal(place + ": " + unusable.reason());
        } catch (Refusal refusal) {
            throw new Refusal(place + ": " + refusal.reason);
        }
    }

    public String reason() {
        return reason;
    }
}
