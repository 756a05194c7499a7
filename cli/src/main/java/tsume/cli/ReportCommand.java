package tsume.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.OutputFile;
import tsume.cli.common.Progress;
import tsume.cli.common.SeedOption;
import tsume.cli.common.ThreadsOption;
import tsume.lab.report.Report;
import tsume.lab.report.ShisenStudy;

@Command(
        name = "report",
        description = "Rerun the studies of both puzzles, and write them up as one self-contained page.",
        footer = {"  tsume report study.html", "  tsume report study.html --seed 1 --games 1000000"})
final class ReportCommand implements Runnable {
    @Parameters(paramLabel = "FILE.html", description = "Replaced if it exists.")
    private Path file;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each board, dealer and policy. Default: ${DEFAULT-VALUE}.")
    private int games = 100_000;

    @Option(
            names = "--deals",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Uniform deals to solve for each size. Default: ${DEFAULT-VALUE}.")
    private int deals = 10_000;

    @Mixin
    private SeedOption seed;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private Output output;

    @Override
    public void run() {
        ShisenStudy study = new ShisenStudy(seed.value(), games, deals);
        new OutputFile(file, output.environment())
                .write(page -> Progress.during(output.environment(), "Runs", ShisenStudy.STEPS, step -> {
                    Report.write(study, threads.count(), step, page);
                    return file;
                }));
        output.print(
                () -> new Output.Fields()
                        .with("file", file.toString())
                        .with("seed", study.seed())
                        .with("games", games)
                        .with("deals", deals),
                () -> List.of(List.of("Wrote the study to " + file + ", from seed " + study.seed() + ".")));
    }
}
