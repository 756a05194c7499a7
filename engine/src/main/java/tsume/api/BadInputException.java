package tsume.api;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.twist.format.tws.BadTws;
import tsume.jvm.English;
import tsume.jvm.TwsEnglish;

/**
 * Input that cannot be used. The message is one English line that names the value and the mend. It is meant for people,
 * and its wording may change.
 */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    BadInputException(String message) {
        super(message);
    }

    /** Every call into the engine that reads a caller's value goes through here, so that its own exception stays inside. */
    static <T> T checking(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInput bad) {
            throw new BadInputException(English.of(bad));
        } catch (BadTws bad) {
            throw new BadInputException(TwsEnglish.of(bad));
        }
    }

    static <T> T reading(Function<Notes, T> reader, Consumer<String> listener) {
        Notes notes = new Notes();
        T read = checking(() -> reader.apply(notes));
        English.of(notes).forEach(listener);
        return read;
    }
}
