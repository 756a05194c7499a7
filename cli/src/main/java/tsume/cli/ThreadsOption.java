package tsume.cli;

import picocli.CommandLine.Option;

final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "Default: one a core. The result does not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    int count() {
        return threads;
    }
}
