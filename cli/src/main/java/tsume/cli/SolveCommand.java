package tsume.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.text.SolutionDrawing;
import tsume.engine.Text;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;

@Command(
        name = "solve",
        description = "Give a shortest solution of each position, and every best first move.",
        footer = {"  tsume twist solve xGBx........xKRx", "  tsume twist solve - --json < positions.txt"})
final class SolveCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "POSITION",
            description =
                    "The grid in reading order: G, B, R and K for the pieces, . for an empty slot and, if you like, x for each corner. - reads one position a line from standard input.")
    private List<String> typed;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private Output output;

    @Override
    public void run() {
        // All are read first, so that bad input leaves no partial answer.
        List<Position> positions = typed.stream()
                .flatMap(this::texts)
                .map(options.puzzle()::parsePosition)
                .toList();
        if (positions.isEmpty()) {
            throw new Refusal("standard input is empty; give one position a line, such as xGBx........xKRx");
        }
        Distances distances = options.distances();
        for (int i = 0; i < positions.size(); i++) {
            if (i > 0) {
                output.separate();
            }
            Position position = positions.get(i);
            output.print(() -> fields(distances, position), () -> sections(distances, position));
        }
    }

    private Stream<String> texts(String argument) {
        return argument.equals(InputText.STANDARD_INPUT)
                ? InputText.read(argument, output.environment()).lines().filter(line -> !line.isBlank())
                : Stream.of(argument);
    }

    private static Output.Fields fields(Distances distances, Position position) {
        boolean solvable = distances.canSolve(position);
        return new Output.Fields()
                .with("position", distances.puzzle().format(position))
                .with("verdict", solvable ? "solvable" : "unsolvable")
                .with("distance", solvable ? distances.of(position) : null)
                .with("moves", solvable ? names(distances.solve(position)) : List.of())
                .with("bestFirstMoves", solvable ? names(distances.bestTurns(position)) : List.of());
    }

    private static List<String> names(List<Turn> turns) {
        return turns.stream().map(Turn::toString).toList();
    }

    private static List<List<String>> sections(Distances distances, Position position) {
        String name = distances.puzzle().format(position);
        if (!distances.canSolve(position)) {
            return List.of(List.of(name + " is unsolvable: no turns lead to the goal."));
        }
        List<Turn> solution = distances.solve(position);
        List<String> summary = solution.isEmpty()
                ? List.of(name + " is the goal.")
                : List.of(
                        name + " is mate in " + solution.size() + ".",
                        "Solution:          " + Text.join(" ", solution),
                        "Best first moves:  " + Text.join(" ", distances.bestTurns(position)));
        return List.of(summary, SolutionDrawing.lines(distances.puzzle().grid(), position, solution));
    }
}
