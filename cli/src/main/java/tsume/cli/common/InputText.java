package tsume.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads a FILE argument. */
public final class InputText {
    public static final String STANDARD_INPUT = "-";
    static final int MAX_BYTES = 1 << 20;

    private InputText() {}

    /** Makes something of a file's bytes. */
    public interface Decoder<T> {
        T decode(InputStream in) throws IOException;
    }

    public static String read(String file, Environment environment) {
        return read(file, "a text file", environment, in -> text(file, in));
    }

    /** {@code wanted} says what sort of file to name instead of one that cannot be read. */
    public static <T> T read(String file, String wanted, Environment environment, Decoder<T> decoder) {
        try (InputStream in = file.equals(STANDARD_INPUT) ? environment.in() : Files.newInputStream(Path.of(file))) {
            return decoder.decode(in);
        } catch (InvalidPathException e) {
            throw new Refusal(name(file) + " is not a possible file name here; rename the file, or pipe it to -");
        } catch (IOException e) {
            throw Refusal.of("read " + name(file), e, "name " + wanted + ", or - for standard input");
        }
    }

    private static String text(String file, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Refusal(name(file) + " is larger than 1 MiB; give a smaller text file");
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new Refusal(name(file) + " is not UTF-8 text; save it as UTF-8");
        }
    }

    public static boolean looksLikeFile(String argument) {
        // Unlike Path, File takes any text.
        return argument.equals(STANDARD_INPUT) || new File(argument).isFile();
    }

    public static String name(String file) {
        return file.equals(STANDARD_INPUT) ? "standard input" : "'" + file + "'";
    }
}
