package tsume.cli.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Output;
import tsume.cli.text.BoardDrawing;
import tsume.cli.text.Table;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.jvm.TimeLimit;
import tsume.lab.Figures;

@Command(
        name = "solve",
        description = "Give a winning order of moves for each board, or prove that there is none.",
        footer = {
            "  tsume shisen deal --dealer uniform --seed 7 | tsume shisen solve -",
            "  tsume shisen solve phone.csv --wall -1 --slide left --border closed",
            "  tsume shisen solve --gravity --time-limit 60 --json boards/*.txt"
        })
public final class SolveBoardCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = LevelOptions.FILE)
    private List<String> files;

    @Mixin
    private LevelOptions levels;

    @Mixin
    private SolverOptions solver;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        List<LevelOptions.Entry> boards = levels.boards(files, output.environment());
        int status = CommandLine.ExitCode.OK;
        for (int i = 0; i < boards.size(); i++) {
            if (i > 0) {
                output.separate();
            }
            LevelOptions.Entry entry = boards.get(i);
            String lead = boards.size() > 1 ? entry.label() + ": " : "";
            Verdict verdict = Solver.solve(entry.named().board(), TimeLimit.start(solver.limit()));
            output.print(() -> fields(entry, verdict), () -> sections(lead, entry.named(), verdict));
            if (verdict instanceof Verdict.Undecided) {
                status = Output.UNDECIDED;
            }
        }
        return status;
    }

    private static Output.Fields fields(LevelOptions.Entry entry, Verdict verdict) {
        NamedBoard named = entry.named();
        List<Move> moves = verdict instanceof Verdict.Solvable solvable ? solvable.moves() : List.of();
        Output.Fields fields = new Output.Fields().with("file", entry.file());
        if (entry.inPack()) {
            fields.with("level", entry.number());
        }
        fields.with("verdict", Explanation.word(verdict))
                .with("moves", moves.stream().map(MovesCommand::cells).toList())
                .with(
                        "reason",
                        Explanation.of(named, verdict).map(Explanation::fields).orElse(null));
        // An odd count is mostly a slip in the text, which the board as it was read will show.
        if (verdict instanceof Verdict.Unsolvable lost && lost.reason() instanceof Reason.OddCount) {
            List<List<Object>> rows =
                    named.rows().stream().<List<Object>>map(ArrayList::new).toList();
            named.board().walls().forEach(wall -> rows.get(wall.row() - 1).set(wall.column() - 1, 0));
            fields.with("rows", rows).with("walls", BoardFields.walls(named.board()));
        }
        return fields;
    }

    private List<List<String>> sections(String lead, NamedBoard named, Verdict verdict) {
        BoardDrawing drawing = new BoardDrawing(named);
        if (verdict instanceof Verdict.Solvable solvable) {
            List<Move> moves = solvable.moves();
            if (moves.isEmpty()) {
                return List.of(List.of(lead + "Solvable: the board is already cleared."));
            }
            Slide slide = named.board().rules().slide();
            String summary = lead + "Solvable in " + Figures.counted(moves.size(), "move") + "."
                    + (slide == Slide.NONE
                            ? ""
                            : " Each names its cells as they stand after the tiles "
                                    + (slide == Slide.DOWN ? "fall." : "slide."));
            return List.of(List.of(summary), drawing.lines(), replay(named, moves));
        }
        if (verdict instanceof Verdict.Unsolvable unsolvable) {
            Explanation why = Explanation.of(named, unsolvable.reason());
            named.board().tiles().stream()
                    .filter(cell -> why.kinds().contains(named.board().kind(cell)))
                    .forEach(cell -> drawing.bracket(cell, "[", "]"));
            return List.of(List.of(lead + "Unsolvable: " + why.sentence()), drawing.lines());
        }
        int nodes = ((Verdict.Undecided) verdict).nodesSearched();
        return List.of(List.of(lead + "Undecided after " + solver.limitInWords() + " and "
                + Figures.counted(nodes, "search step") + ". A longer --time-limit may settle it."));
    }

    private List<String> replay(NamedBoard start, List<Move> moves) {
        Table table = new Table().right("Step").left("Move").left("Kind");
        Board board = start.board();
        int step = 0;
        for (Move move : moves) {
            table.row(++step, move, start.with(board).nameAt(move.first()));
            board = board.after(move);
        }
        return table.lines();
    }
}
