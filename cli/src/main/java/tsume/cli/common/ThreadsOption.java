package tsume.cli.common;

import picocli.CommandLine.Option;

public final class ThreadsOption {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "Default, and the most that are used: one a core. The result does not depend on it.")
    private int threads = CORES;

    /** More would gain nothing, and could fill a heap that fewer fit in. */
    public int count() {
        return Math.min(threads, CORES);
    }
}
