package tsume.cli.shisen;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.common.InputText;
import tsume.cli.common.Output;
import tsume.cli.common.OutputFile;
import tsume.cli.common.Refusal;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.jvm.TimeLimit;
import tsume.lab.shisen.BoardSheet;

@Command(
        name = "draw",
        description = "Draw a board, its solution or a whole pack as SVG.",
        footer = {
            "  tsume shisen draw pack.txt --svg pack.svg",
            "  tsume shisen deal --board easy | tsume shisen draw - --solution > steps.svg"
        })
public final class DrawCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = LevelOptions.FILE)
    private String file;

    @Mixin
    private LevelOptions levels;

    @Option(names = "--solution", description = "Draw the moves that clear the board, a few to a picture.")
    private boolean solution;

    @Option(
            names = "--svg",
            paramLabel = "FILE",
            description = "Write the drawing to this file. Default: standard output.")
    private @Nullable Path target;

    @Mixin
    private SolverOptions solver;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if (!solution) {
            write(boards(levels.boards(List.of(file), output.environment())));
            return CommandLine.ExitCode.OK;
        }
        LevelOptions.Entry entry = levels.board(file, output.environment());
        Verdict verdict = Solver.solve(entry.named().board(), TimeLimit.start(solver.limit()));
        if (verdict instanceof Verdict.Solvable solvable) {
            write(BoardSheet.ofSolution(title(entry), entry.named(), solvable.moves()));
            return CommandLine.ExitCode.OK;
        }
        if (verdict instanceof Verdict.Unsolvable lost) {
            throw new Refusal(entry.label() + " has no solution; leave out --solution, or mend the board: "
                    + Explanation.of(entry.named(), lost.reason()).sentence());
        }
        output.environment()
                .err()
                .println("tsume: nothing was drawn: the board is undecided after " + solver.limitInWords()
                        + "; a longer --time-limit may settle it");
        return Output.UNDECIDED;
    }

    private String boards(List<LevelOptions.Entry> entries) {
        if (entries.size() == 1) {
            return BoardSheet.ofBoard(title(entries.get(0)), entries.get(0).named());
        }
        return BoardSheet.ofPack(
                fileTitle(),
                entries.stream()
                        .map(entry -> new Level.Fixed(
                                entry.name().isEmpty() ? "Level " + entry.number() : entry.name(), entry.named()))
                        .toList());
    }

    private String title(LevelOptions.Entry entry) {
        return entry.name().isEmpty() ? fileTitle() : entry.name();
    }

    private String fileTitle() {
        return file.equals(InputText.STANDARD_INPUT) ? "Shisen-Sho" : new File(file).getName();
    }

    private void write(String svg) {
        Path path = target;
        if (path == null) {
            output.print(() -> new Output.Fields().with("svg", svg), () -> List.of(List.of(svg.strip())));
            return;
        }
        new OutputFile(path, output.environment()).write(out -> out.append(svg));
        output.print(
                () -> new Output.Fields().with("file", path.toString()),
                () -> List.of(List.of("Wrote the drawing to " + path + ".")));
    }
}
