package tsume.cli.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Progress;
import tsume.cli.text.Table;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.levels.Grade;
import tsume.engine.shisen.levels.Grader;
import tsume.jvm.TimeLimit;
import tsume.lab.Figures;
import tsume.lab.shisen.RuleWords;

@Command(
        name = "grade",
        description = "Give each board's verdict, how often random play clears it, and how many first moves win.",
        footer = {
            "  tsume shisen deal --dealer uniform --seed 7 | tsume shisen grade -",
            "  tsume shisen grade pack.txt --json"
        })
public final class GradeCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = LevelOptions.FILE)
    private List<String> files;

    @Mixin
    private LevelOptions levels;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "How many random games to play on each board, with no shuffle. Default: ${DEFAULT-VALUE}.")
    private int games = Grader.GAMES;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "The seed of those games. Default: ${DEFAULT-VALUE}.")
    private long seed = Grader.SEED;

    @Mixin
    private SolverOptions solver;

    @Mixin
    private Output output;

    private record Graded(LevelOptions.Entry entry, Grade grade) {}

    @Override
    public Integer call() {
        List<LevelOptions.Entry> boards = levels.boards(files, output.environment());
        List<Graded> all = Progress.during(output.environment(), "Boards", boards.size(), step -> {
            List<Graded> graded = new ArrayList<>();
            for (LevelOptions.Entry entry : boards) {
                Grader grader = new Grader(entry.named().board(), seed);
                grader.playUpTo(games);
                graded.add(new Graded(entry, grader.grade(TimeLimit.start(solver.limit()))));
                step.accept(1);
            }
            return graded;
        });
        output.printAll(all, this::fields, () -> List.of(table(all), remarks(all)));
        return all.stream().allMatch(graded -> graded.grade().isDecided()) ? CommandLine.ExitCode.OK : Output.UNDECIDED;
    }

    static Output.Fields withGrade(Output.Fields fields, Grade grade) {
        return fields.with("verdict", Explanation.word(grade.verdict()))
                .with("randomWins", grade.randomWins())
                .with("games", grade.games())
                .with("firstMoves", grade.firstMoves())
                .with(
                        "winningFirstMoves",
                        grade.winningFirstMoves().stream()
                                .map(MovesCommand::cells)
                                .toList())
                .with("undecidedFirstMoves", grade.undecidedFirstMoves());
    }

    private Output.Fields fields(Graded graded) {
        LevelOptions.Entry entry = graded.entry();
        Output.Fields fields = new Output.Fields()
                .with("file", entry.file())
                .with("level", entry.number())
                .with("name", entry.name());
        return withGrade(fields, graded.grade())
                .with("seed", seed)
                .with(
                        "reason",
                        Explanation.of(entry.named(), graded.grade().verdict())
                                .map(Explanation::fields)
                                .orElse(null));
    }

    private List<String> table(List<Graded> all) {
        Table table = new Table()
                .left("Level")
                .left("Size")
                .left("Rules")
                .left("Verdict")
                .right("Random wins")
                .right("First moves that win");
        for (Graded graded : all) {
            Board board = graded.entry().named().board();
            Grade grade = graded.grade();
            int winning = grade.winningFirstMoves().size();
            String unsure = grade.undecidedFirstMoves() == 0 ? "" : " to " + (winning + grade.undecidedFirstMoves());
            table.row(
                    label(graded.entry()),
                    board.size(),
                    RuleWords.of(board),
                    Explanation.word(grade.verdict()),
                    Figures.percent(grade.randomWins(), 1),
                    winning + unsure + " of " + grade.firstMoves());
        }
        return table.lines();
    }

    private List<String> remarks(List<Graded> all) {
        List<String> remarks = new ArrayList<>();
        for (Graded graded : all) {
            Explanation.of(graded.entry().named(), graded.grade().verdict())
                    .ifPresent(why -> remarks.add(label(graded.entry()) + ": " + why.sentence()));
        }
        if (!all.stream().allMatch(graded -> graded.grade().isDecided())) {
            remarks.add("Some searches were undecided after " + solver.limitInWords()
                    + ". A longer --time-limit may settle them.");
        }
        remarks.add("Random wins are out of " + Figures.counted(games, "game") + " with no shuffle.");
        return remarks;
    }

    private String label(LevelOptions.Entry entry) {
        if (entry.name().isEmpty()) {
            return entry.label();
        }
        return files.size() > 1
                ? entry.label() + ", " + entry.name()
                : (entry.inPack() ? entry.number() + ". " : "") + entry.name();
    }
}
