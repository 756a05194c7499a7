package tsume.cli.shisen;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tsume.cli.common.Output;
import tsume.cli.text.BoardDrawing;
import tsume.cli.text.Table;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.NamedBoard;
import tsume.lab.Figures;

@Command(
        name = "moves",
        description = "List every pair that can leave a board now.",
        footer = {"  echo ABBA/C..C | tsume shisen moves -", "  tsume shisen deal --seed 7 | tsume shisen moves -"})
public final class MovesCommand implements Runnable {
    @Mixin
    private BoardFile file;

    @Mixin
    private Output output;

    @Override
    public void run() {
        NamedBoard named = file.read(output.environment());
        List<Move> moves = named.board().moves();
        output.print(
                () -> new Output.Fields()
                        .with("moves", moves.stream().map(MovesCommand::cells).toList())
                        .with(
                                "hint",
                                named.board().hint().map(MovesCommand::cells).orElse(null)),
                () -> sections(named, moves));
    }

    static List<String> cells(Move move) {
        return List.of(move.first().toString(), move.second().toString());
    }

    private static List<List<String>> sections(NamedBoard named, List<Move> moves) {
        Board board = named.board();
        List<String> drawing = new BoardDrawing(named).lines();
        if (moves.isEmpty()) {
            String state = board.isCleared()
                    ? "cleared"
                    : "stuck with " + Figures.counted(board.tileCount(), "tile") + " left";
            return List.of(drawing, List.of("No legal moves: the board is " + state + "."));
        }
        Table table = new Table().left("Move").left("Kind").right("Bends");
        for (Move move : moves) {
            Link.Open link = (Link.Open) board.link(move.first(), move.second());
            table.row(move, named.nameAt(move.first()), link.route().bends());
        }
        String summary = Figures.counted(moves.size(), "legal move") + ". The hint is "
                + board.hint().orElseThrow() + ".";
        return List.of(drawing, table.lines(), List.of(summary));
    }
}
