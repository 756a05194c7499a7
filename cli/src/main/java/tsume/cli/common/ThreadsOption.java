package tsume.cli.common;

import picocli.CommandLine.Option;

public final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "Default: one a core. The result does not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    public int count() {
        return threads;
    }
}
