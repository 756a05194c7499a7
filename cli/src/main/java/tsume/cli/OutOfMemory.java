package tsume.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Ends the process with one line when any thread runs out of memory. Others may be waiting for that thread. */
final class OutOfMemory implements Thread.UncaughtExceptionHandler {
    /** Made early, since there may be no room for it when it is needed. */
    private final byte[] message =
            "tsume: Java ran out of memory; ask for less or for fewer --threads, or give it more, as with JAVA_TOOL_OPTIONS=-Xmx8g\n"
                    .getBytes(UTF_8);

    private OutOfMemory() {}

    static void watchEveryThread() {
        Thread.setDefaultUncaughtExceptionHandler(new OutOfMemory());
    }

    /** What a worker threw reaches the thread that waits for it as a cause. */
    static @Nullable OutOfMemoryError behind(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError error) {
                return error;
            }
        }
        return null;
    }

    /** The lock is never given back once memory has run out, so only the first thread speaks. */
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        if (behind(failure) == null) {
            failure.printStackTrace();
            return;
        }
        try {
            System.err.write(message, 0, message.length);
            System.exit(CommandLine.ExitCode.USAGE);
        } finally {
            // Even an orderly exit takes memory.
            Runtime.getRuntime().halt(CommandLine.ExitCode.USAGE);
        }
    }
}
