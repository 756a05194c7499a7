package tsume.cli;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.text.Figures;
import tsume.cli.text.Table;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Symmetries;

@Command(
        name = "census",
        description = "Count the positions at each distance from the goal.",
        footer = {"  tsume twist census", "  tsume twist census --metric half --json"})
final class CensusCommand implements Runnable {
    private static final int LONGEST_BAR = 32;

    @Mixin
    private PuzzleOptions options;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "The most threads to use. Utsuro's search takes one.")
    int threads = 1;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Distances distances = options.distances();
        Symmetries symmetries = options.symmetries();
        List<Integer> counts = distances.counts();
        List<Integer> classes = IntStream.range(0, counts.size())
                .mapToObj(distance ->
                        symmetries.classes(distances.positionsAt(distance)).size())
                .toList();
        output.print(
                () -> options.fields()
                        .with("positions", sum(counts))
                        .with("counts", counts)
                        .with("classes", classes)
                        .with("mean", mean(counts)),
                () -> sections(counts, classes));
    }

    private List<List<String>> sections(List<Integer> counts, List<Integer> classes) {
        Table table = new Table()
                .right("Distance")
                .right("Positions")
                .right("Classes")
                .left("");
        double positionsPerBlock = (double) Collections.max(counts) / LONGEST_BAR;
        for (int distance = 0; distance < counts.size(); distance++) {
            String bar = "■".repeat((int) Math.round(counts.get(distance) / positionsPerBlock));
            table.row(distance, Figures.whole(counts.get(distance)), Figures.whole(classes.get(distance)), bar);
        }
        String title = options.title() + ": " + Figures.counted(sum(counts), "position") + ", mean distance "
                + Figures.decimal(mean(counts), 3);
        String note = "Turning or mirroring the board leaves " + Figures.whole(sum(classes)) + " classes.";
        return List.of(List.of(title), table.lines(), List.of(note));
    }

    private static int sum(List<Integer> counts) {
        return counts.stream().mapToInt(Integer::intValue).sum();
    }

    private static double mean(List<Integer> counts) {
        return IntStream.range(0, counts.size())
                        .mapToDouble(distance -> (double) distance * counts.get(distance))
                        .sum()
                / sum(counts);
    }
}
