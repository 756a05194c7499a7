package tsume.lab.twist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import tsume.engine.Notes;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.model.Puzzle;

/** Definitions with the counts that twsearch gives for them. */
public final class Samples {
    private Samples() {}

    public static String text(String file) {
        try (InputStream in = Samples.class.getResourceAsStream("/twist/" + file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Puzzle puzzle(String name) {
        return TwsReader.read(text(name + ".tws"), name, new Notes());
    }
}
