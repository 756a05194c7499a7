package tsume.cli.common;

import java.util.function.Function;
import tsume.engine.Notes;
import tsume.jvm.English;

/** Runs a reader, and prints its notes on standard error, where they stay out of pipes and JSON. */
public final class Reading {
    private Reading() {}

    /** Of a file, whose name goes before each note and before a refusal. */
    public static <T> T ofFile(String file, Environment environment, Function<Notes, T> reader) {
        String name = InputText.name(file);
        return noting(name + ": ", environment, notes -> Refusal.at(name, () -> reader.apply(notes)));
    }

    public static <T> T ofArgument(Environment environment, Function<Notes, T> reader) {
        return noting("", environment, reader);
    }

    private static <T> T noting(String lead, Environment environment, Function<Notes, T> reader) {
        Notes notes = new Notes();
        T read = reader.apply(notes);
        for (String note : English.of(notes)) {
            environment.err().println("tsume: note: " + (lead + note).replaceAll("\\p{Cc}", " "));
        }
        return read;
    }
}
