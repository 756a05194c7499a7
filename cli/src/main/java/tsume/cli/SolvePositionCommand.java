package tsume.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.text.Figures;
import tsume.cli.text.SolutionDrawing;
import tsume.engine.Text;
import tsume.engine.twist.FastestRoutes;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Tempo;
import tsume.engine.twist.Turn;
import tsume.jvm.TimeLimit;
import tsume.lab.twist.FlatDefinition;
import tsume.lab.twist.Move;
import tsume.lab.twist.State;
import tsume.lab.twist.solve.Outcome;
import tsume.lab.twist.solve.Solver;
import tsume.lab.twist.tws.Scramble;

@Command(
        name = "solve",
        description = "Give a shortest solution of each position, and every best first move.",
        footer = {
            "  tsume twist solve xGBx........xKRx",
            "  tsume twist solve xGBx........xKRx --turn-time 0.4 --hop-time 0.9",
            "  tsume twist solve - --json < positions.txt",
            "  tsume twist solve --puzzle cube-2x2x2 --moves \"R U R' F2 U' R2\"",
            "  tsume twist solve --puzzle skewb.tws scrambles.scr"
        })
final class SolveCommand implements Callable<Integer> {

    @Parameters(
            arity = "0..*",
            paramLabel = "POSITION",
            description = {
                "Of a flat puzzle, the grid in reading order. Utsuro has G, B, R and K for the pieces, . for an empty slot and, if you like, x for each corner.",
                "Of a .tws puzzle, each set's pieces and orientations, or the moves that scramble it.",
                "Or a file, or - for standard input, with one position a line or with scramble blocks."
            })
    private List<String> typed = List.of();

    @Option(names = "--moves", paramLabel = "MOVES", description = "Solve what these moves make of the goal.")
    private @Nullable String scrambling;

    @Mixin
    private PuzzleOptions options;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = SolverOptions.Seconds.class,
            description = "Leave a position undecided after this long (default: 60).")
    private Duration limit = Duration.ofSeconds(60);

    @Mixin
    private TempoOptions tempo;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        // All are read first, so that bad input leaves no partial answer.
        List<Scramble> scrambles = scrambles();
        Optional<FastestRoutes> routes = tempo.routes(options.chosen(), options.metric());
        Solver solver = new Solver(options.chosen().definition(), options.metric(), PuzzleOptions.freeMemory());
        int status = CommandLine.ExitCode.OK;
        for (int i = 0; i < scrambles.size(); i++) {
            if (i > 0) {
                output.separate();
            }
            Scramble scramble = scrambles.get(i);

            Outcome outcome = solver.solve(scramble.state(), TimeLimit.start(limit));
            status = outcome instanceof Outcome.Undecided ? SolverOptions.UNDECIDED : status;
            if (routes.isPresent()
                    && outcome instanceof Outcome.Solved solved
                    && !solved.moves().isEmpty()) {
                printFastest(scramble, solved, routes.get());
            } else {
                Output.Fields fields = fields(scramble, outcome);
                if (routes.isPresent()) {
                    Integer none = outcome instanceof Outcome.Solved ? 0 : null;
                    fields.with("seconds", none).with("hops", none);
                }
                output.print(() -> fields, () -> sections(scramble, outcome));
            }
        }
        return status;
    }

    private void printFastest(Scramble scramble, Outcome.Solved shortest, FastestRoutes routes) {
        FlatDefinition flat = options.chosen().flat().orElseThrow();
        Guide guide = routes.guide(flat.position(scramble.state()));
        List<Turn> route = guide.route();
        String name = nameOf(scramble);
        output.print(
                () -> fields(scramble, shortest)
                        .with("moves", route.stream().map(Turn::toString).toList())
                        .with(
                                "bestFirstMoves",
                                guide.best().stream().map(Turn::toString).toList())
                        .with("seconds", TempoOptions.seconds(guide.left()))
                        .with("hops", Tempo.hops(route)),
                () -> List.of(
                        List.of(
                                name + " takes " + TempoOptions.seconds(guide.left()) + " s: "
                                        + Figures.counted(route.size(), "move") + " and "
                                        + Figures.counted(Tempo.hops(route), "hop") + ". It is mate in "
                                        + shortest.moves().size() + ".",
                                "Fastest route:     " + Text.join(" ", route),
                                "Best first moves:  " + Text.join(" ", guide.best())),
                        SolutionDrawing.lines(flat.puzzle(), guide.position(), route)));
    }

    private List<Scramble> scrambles() {
        ChosenPuzzle puzzle = options.chosen();
        PositionArguments arguments = new PositionArguments(puzzle, output.environment());
        List<Scramble> scrambles = new ArrayList<>();
        typed.forEach(argument -> scrambles.addAll(arguments.read(argument)));
        if (scrambling != null) {
            scrambles.add(new Scramble(null, puzzle.scrambles().afterMoves(scrambling)));
        }
        if (scrambles.isEmpty()) {
            throw new Refusal("a value is missing; give POSITION or --moves, or see 'tsume twist solve --help'");
        }
        return scrambles;
    }

    private Output.Fields fields(Scramble scramble, Outcome outcome) {
        Output.Fields fields = new Output.Fields();
        if (scramble.name() != null) {
            fields.with("name", scramble.name());
        }
        fields.with("position", options.chosen().format(scramble.state()));
        if (outcome instanceof Outcome.Solved solved) {
            return fields.with("verdict", "solvable")
                    .with("distance", solved.moves().size())
                    .with("moves", names(solved.moves()))
                    .with("bestFirstMoves", names(solved.bestFirstMoves()));
        }
        fields.with("verdict", outcome instanceof Outcome.Undecided ? "undecided" : "unsolvable")
                .with("distance", null)
                .with("moves", List.of())
                .with("bestFirstMoves", List.of());
        return outcome instanceof Outcome.Undecided undecided ? fields.with("atLeast", undecided.atLeast()) : fields;
    }

    private List<List<String>> sections(Scramble scramble, Outcome outcome) {
        String name = nameOf(scramble);
        if (outcome instanceof Outcome.Undecided undecided) {
            return List.of(List.of(name + " is undecided: time or memory ran out. It needs at least "
                    + Figures.counted(undecided.atLeast(), "move") + "."));
        }
        if (!(outcome instanceof Outcome.Solved solved)) {
            return List.of(List.of(name + " is unsolvable: no turns lead to the goal."));
        }
        List<String> summary = solved.moves().isEmpty()
                ? List.of(name + " is the goal.")
                : List.of(
                        name + " is mate in " + solved.moves().size() + ".",
                        "Solution:          " + String.join(" ", names(solved.moves())),
                        "Best first moves:  " + String.join(" ", names(solved.bestFirstMoves())));
        return options.chosen()
                .flat()
                .map(flat -> List.of(summary, drawing(flat, scramble.state(), solved.moves())))
                .orElse(List.of(summary));
    }

    private String nameOf(Scramble scramble) {
        return scramble.name() != null ? scramble.name() : options.chosen().format(scramble.state());
    }

    private List<String> drawing(FlatDefinition flat, State start, List<Move> moves) {
        List<Turn> turns = moves.stream()
                .map(move -> flat.puzzle().parseTurn(move.name(), options.metric()))
                .toList();
        return SolutionDrawing.lines(flat.puzzle(), flat.position(start), turns);
    }

    private static List<String> names(List<Move> moves) {
        return moves.stream().map(Move::name).toList();
    }
}
