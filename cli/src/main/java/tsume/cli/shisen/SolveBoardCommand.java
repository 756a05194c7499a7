package tsume.cli.shisen;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.common.InputText;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.text.BoardDrawing;
import tsume.cli.text.Table;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.NamedBoard;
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
            "  tsume shisen solve --gravity --time-limit 60 --json boards/*.txt"
        })
public final class SolveBoardCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A board, one row a line, or - for standard input.")
    private List<String> files;

    @Mixin
    private SolverOptions solver;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if (Collections.frequency(files, InputText.STANDARD_INPUT) > 1) {
            throw new Refusal("'-' is given twice, but standard input holds one board; put the others in files");
        }
        // All are read first, so that bad input leaves no partial answer.
        List<NamedBoard> boards = files.stream()
                .map(file -> BoardFile.read(file, output.environment()))
                .toList();
        int status = CommandLine.ExitCode.OK;
        for (int i = 0; i < boards.size(); i++) {
            if (i > 0) {
                output.separate();
            }
            String file = files.get(i);
            NamedBoard written = boards.get(i);
            NamedBoard named = written.under(solver.rules());
            Verdict verdict = Solver.solve(named.board(), TimeLimit.start(solver.limit()));
            output.print(() -> fields(file, named, verdict), () -> sections(file, named, verdict));
            if (verdict instanceof Verdict.Undecided) {
                status = Output.UNDECIDED;
            }
        }
        return status;
    }

    private static Output.Fields fields(String file, NamedBoard named, Verdict verdict) {
        String word = "undecided";
        List<Move> moves = List.of();
        Output.Fields reason = null;
        boolean odd = false;
        if (verdict instanceof Verdict.Solvable solvable) {
            word = "solvable";
            moves = solvable.moves();
        } else if (verdict instanceof Verdict.Unsolvable unsolvable) {
            word = "unsolvable";
            Explanation why = Explanation.of(named, unsolvable.reason());
            reason = new Output.Fields().with("type", why.type()).with("kinds", why.names());
            odd = unsolvable.reason() instanceof Reason.OddCount;
        }
        Output.Fields fields = new Output.Fields()
                .with("file", file)
                .with("verdict", word)
                .with("moves", moves.stream().map(MovesCommand::cells).toList())
                .with("reason", reason);
        // An odd count is mostly a slip in the text, which the board as it was read will show.
        return odd ? fields.with("rows", named.rows()) : fields;
    }

    private List<List<String>> sections(String file, NamedBoard named, Verdict verdict) {
        String lead = files.size() > 1 ? InputText.name(file) + ": " : "";
        BoardDrawing drawing = new BoardDrawing(named);
        if (verdict instanceof Verdict.Solvable solvable) {
            List<Move> moves = solvable.moves();
            if (moves.isEmpty()) {
                return List.of(List.of(lead + "Solvable: the board is already cleared."));
            }
            String summary = lead + "Solvable in " + Figures.counted(moves.size(), "move") + "."
                    + (solver.rules().slides() ? " Each names its cells as they stand after the tiles fall." : "");
            return List.of(List.of(summary), drawing.lines(), replay(named, moves));
        }
        if (verdict instanceof Verdict.Unsolvable unsolvable) {
            Explanation why = Explanation.of(named, unsolvable.reason());
            named.board().tiles().stream()
                    .filter(cell -> why.names().contains(named.nameAt(cell)))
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
            table.row(++step, move, new NamedBoard(board, start.names()).nameAt(move.first()));
            board = board.after(move);
        }
        return table.lines();
    }

    /** A reason in the names that the board's writer gave its kinds. */
    private record Explanation(String type, List<String> names, String sentence) {
        static Explanation of(NamedBoard named, Reason reason) {
            if (reason instanceof Reason.OddCount odd) {
                String name = Objects.requireNonNull(named.names().get(odd.kind()));
                return new Explanation("odd-count", List.of(name), "kind " + name + " has an odd number of tiles.");
            }
            if (reason instanceof Reason.Locked locked) {
                List<String> names =
                        locked.kinds().stream().map(named.names()::get).toList();
                int last = names.size() - 1;
                String list = String.join(", ", names.subList(0, last)) + " and " + names.get(last);
                return new Explanation(
                        "locked", names, "kinds " + list + " lock each other in, even with every other tile gone.");
            }
            return new Explanation("exhausted", List.of(), "the search ruled out every order of moves.");
        }
    }
}
