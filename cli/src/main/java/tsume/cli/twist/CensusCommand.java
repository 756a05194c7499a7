package tsume.cli.twist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Progress;
import tsume.cli.common.ThreadsOption;
import tsume.cli.text.Table;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;
import tsume.lab.Figures;
import tsume.lab.twist.census.Census;

@Command(
        name = "census",
        description = "Count the positions at each distance from the goal, and list the farthest.",
        footer = {
            "  tsume twist census",
            "  tsume twist census --puzzle twiddle-4x3 --farthest 100",
            "  tsume twist census --puzzle cube-2x2x2 --metric quarter --json"
        })
public final class CensusCommand implements Callable<Integer> {
    private static final int LONGEST_BAR = 32;
    /** Cases need a table of every position, which would slow a larger census many times over. */
    private static final int MOST_FOR_CASES = 50_000;
    /** A smaller census ends before a progress bar could be read. */
    private static final long LEAST_FOR_PROGRESS = 1_000_000;

    private static final int PROGRESS_STEPS = 1000;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private ThreadsOption threads;

    @Option(
            names = "--farthest",
            paramLabel = "N",
            converter = Converters.Listed.class,
            description = "How many of the farthest positions to list (default: 20).")
    private int listed = 20;

    @Option(
            names = "--max-depth",
            paramLabel = "N",
            converter = Converters.Distance.class,
            description = "Stop at this distance. The puzzle may then be of any size.")
    private @Nullable Integer maxDepth;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Puzzle puzzle = options.chosen();
        Census.Distribution result = take(
                maxDepth == null
                        ? Census.plan(puzzle, options.metric(), PuzzleOptions.freeMemory())
                        : Census.planFirstLevels(puzzle, options.metric(), PuzzleOptions.freeMemory()));
        List<Long> counts = result.counts();
        List<String> farthest =
                result.farthest().stream().map(puzzle::format).sorted().toList();
        List<Integer> cases = cases(counts.size() - 1);
        boolean complete = result.ending() == Census.Ending.COMPLETE;
        output.print(
                () -> options.fields()
                        .with("positions", sum(counts))
                        .with("counts", counts)
                        .with("classes", cases.isEmpty() ? null : cases)
                        .with("mean", complete ? (Object) mean(counts) : null)
                        .with("farthest", farthest)
                        .with("complete", complete),
                () -> sections(result, cases, farthest));
        return result.ending() == Census.Ending.OUT_OF_MEMORY ? Output.UNDECIDED : CommandLine.ExitCode.OK;
    }

    private Census.Distribution take(Census census) {
        int depth = maxDepth == null ? Integer.MAX_VALUE : maxDepth;
        long total = census.mostPositions();
        if (total < LEAST_FOR_PROGRESS) {
            return census.run(threads.count(), depth, listed, found -> {});
        }
        AtomicLong sum = new AtomicLong();
        return Progress.during(
                output.environment(),
                "Counting",
                PROGRESS_STEPS,
                steps -> census.run(threads.count(), depth, listed, found -> {
                    long before = sum.getAndAdd(found);
                    steps.accept((int) ((before + found) * PROGRESS_STEPS / total - before * PROGRESS_STEPS / total));
                }));
    }

    /** None unless the puzzle is flat and small. */
    private List<Integer> cases(int greatest) {
        if (!options.chosen().isFlat() || options.chosen().arrangements() > MOST_FOR_CASES) {
            return List.of();
        }
        Distances distances = new Distances(options.chosen(), options.metric());
        return IntStream.rangeClosed(0, greatest)
                .mapToObj(distance -> distances.casesAt(distance).size())
                .toList();
    }

    private List<List<String>> sections(Census.Distribution result, List<Integer> cases, List<String> farthest) {
        List<Long> counts = result.counts();
        String within = " within " + Figures.counted(counts.size() - 1, "move");
        String extent = switch (result.ending()) {
            case COMPLETE -> ", mean distance " + Figures.decimal(mean(counts), 3);
            case DEPTH_REACHED -> within;
            case OUT_OF_MEMORY -> within + ", where memory ran out";
        };
        List<List<String>> sections = new ArrayList<>();
        sections.add(List.of(options.title() + ": " + Figures.counted(sum(counts), "position") + extent));
        sections.add(table(counts, cases));
        if (!cases.isEmpty()) {
            sections.add(List.of("Turning or mirroring the board leaves " + Figures.whole(sum(cases)) + " cases."));
        }
        if (!farthest.isEmpty()) {
            long all = counts.get(counts.size() - 1);
            String share = all == farthest.size()
                    ? ""
                    : " (" + Figures.whole(farthest.size()) + " of " + Figures.whole(all) + "; --farthest lists more)";
            sections.add(Stream.concat(
                            Stream.of("Farthest positions"
                                    + (result.ending() == Census.Ending.COMPLETE ? "" : " so far") + share + ":"),
                            farthest.stream().map(position -> "  " + position))
                    .toList());
        }
        return sections;
    }

    private static List<String> table(List<Long> counts, List<Integer> cases) {
        Table table = new Table().right("Distance").right("Positions");
        (cases.isEmpty() ? table : table.right("Cases")).left("");
        double positionsPerBlock = (double) Collections.max(counts) / LONGEST_BAR;
        for (int distance = 0; distance < counts.size(); distance++) {
            String count = Figures.whole(counts.get(distance));
            String bar = "■".repeat((int) Math.round(counts.get(distance) / positionsPerBlock));
            if (cases.isEmpty()) {
                table.row(distance, count, bar);
            } else {
                table.row(distance, count, Figures.whole(cases.get(distance)), bar);
            }
        }
        return table.lines();
    }

    private static long sum(List<? extends Number> counts) {
        long sum = 0;
        for (Number count : counts) {
            sum += count.longValue();
        }
        return sum;
    }

    private static double mean(List<Long> counts) {
        double moves = 0;
        for (int distance = 0; distance < counts.size(); distance++) {
            moves += (double) distance * counts.get(distance);
        }
        return moves / sum(counts);
    }
}
