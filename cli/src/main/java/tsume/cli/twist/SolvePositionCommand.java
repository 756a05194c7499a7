package tsume.cli.twist;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.cli.common.StatusLine;
import tsume.cli.common.ThreadsOption;
import tsume.engine.twist.any.AnyOutcome;
import tsume.engine.twist.any.AnySolver;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.solve.SearchOutcome;
import tsume.engine.twist.solve.ShortestSolver;
import tsume.engine.twist.table.FastestRoutes;
import tsume.jvm.Threads;
import tsume.jvm.TimeLimit;
import tsume.lab.Figures;

@Command(
        name = "solve",
        description = "Give a shortest solution of each position, and every best first move.",
        footer = {
            "  tsume twist solve xGBx........xKRx",
            "  tsume twist solve xGBx........xKRx --turn-time 0.4 --hop-time 0.9",
            "  tsume twist solve - --json < positions.txt",
            "  tsume twist solve --puzzle cube-2x2x2 --moves \"R U R' F2 U' R2\"",
            "  tsume twist solve --puzzle twiddle-3x3 987/654/321 --solutions 20",
            "  tsume twist solve --puzzle twiddle-4x4 --any 16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1",
            "  tsume twist solve --puzzle skewb.tws scrambles.scr"
        })
public final class SolvePositionCommand implements Callable<Integer> {
    private static final Duration USUAL_LIMIT = Duration.ofSeconds(60);
    /** Leaves a slow machine room to start, print and end within 20 seconds. */
    private static final Duration LIMIT_FOR_ANY = Duration.ofSeconds(18);

    private static final long MEGABYTE = 1 << 20;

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
            converter = Converters.Seconds.class,
            description = "Leave a position undecided after this long (default: 60, or 18 with --any).")
    private @Nullable Duration limit;

    @Option(
            names = "--any",
            description = "Give some solution even of a fully scrambled position, and spend the time on shortening it.")
    private boolean any;

    @Option(
            names = "--solutions",
            paramLabel = "N",
            converter = Converters.Solutions.class,
            description = "List all shortest solutions, up to this many.")
    private @Nullable Integer listed;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            converter = Converters.Megabytes.class,
            description = "The most that the search may take (default: nearly all of Java's heap).")
    private @Nullable Integer megabytes;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private TempoOptions tempo;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        // All are read first, so that bad input leaves no partial answer.
        List<Scramble> scrambles = scrambles();
        if (listed != null && (any || tempo.isGiven())) {
            throw new Refusal("--solutions lists those with the fewest moves; leave out either it or "
                    + (any ? "--any" : "the times"));
        }
        if (any) {
            return solveAnyhow(scrambles);
        }
        Optional<FastestRoutes> routes = tempo.routes(options.chosen(), options.metric());
        ShortestSolver solver =
                new ShortestSolver(options.chosen(), options.metric(), memory(), new Threads(threads.count()));
        int status = CommandLine.ExitCode.OK;
        for (int i = 0; i < scrambles.size(); i++) {
            if (i > 0) {
                output.separate();
            }
            Scramble scramble = scrambles.get(i);
            SearchOutcome outcome = shortest(solver, scramble.position());
            status = outcome instanceof SearchOutcome.Undecided ? Output.UNDECIDED : status;
            PositionAnswer answer = new PositionAnswer(options.chosen(), scramble, outcome);
            if (routes.isPresent()) {
                answer.printFastest(routes.get(), output);
            } else if (listed != null) {
                answer.printSolutions(listed, output);
            } else {
                answer.printShortest(output);
            }
        }
        return status;
    }

    private SearchOutcome shortest(ShortestSolver solver, Position position) {
        try (StatusLine line = new StatusLine(output.environment())) {
            return solver.solve(
                    position,
                    // One more than is listed shows whether the list is whole.
                    listed == null ? 1 : listed + 1,
                    line.during(TimeLimit.start(limit == null ? USUAL_LIMIT : limit)),
                    length -> line.say("Searching at depth " + length));
        }
    }

    private long memory() {
        long free = PuzzleOptions.freeMemory();
        if (megabytes != null && megabytes * MEGABYTE > free) {
            throw new Refusal("--memory: Java's heap has room for " + Figures.whole(free / MEGABYTE)
                    + " MB; ask for less, or give Java more, as with JAVA_TOOL_OPTIONS=-Xmx"
                    + (megabytes + megabytes / 4 + 64) + "m");
        }
        return megabytes == null ? free : megabytes * MEGABYTE;
    }

    private int solveAnyhow(List<Scramble> scrambles) {
        if (tempo.isGiven()) {
            throw new Refusal("--any counts moves, not seconds; leave out either --any or the times");
        }
        Duration each = limit == null ? LIMIT_FOR_ANY : limit;
        // The first position's time includes getting the solver ready.
        BooleanSupplier inTime = TimeLimit.start(each);
        AnySolver solver = new AnySolver(options.chosen(), options.metric(), memory(), new Threads(threads.count()));
        int status = CommandLine.ExitCode.OK;
        for (int i = 0; i < scrambles.size(); i++) {
            if (i > 0) {
                output.separate();
                inTime = TimeLimit.start(each);
            }
            AnyOutcome outcome;
            try (StatusLine line = new StatusLine(output.environment())) {
                line.say("Searching");
                outcome = solver.solve(
                        scrambles.get(i).position(),
                        line.during(inTime),
                        moves -> line.say("Shortening a solution of " + Figures.counted(moves.size(), "move")));
            }
            status = outcome instanceof AnyOutcome.Undecided ? Output.UNDECIDED : status;
            new AnyAnswer(options.chosen(), scrambles.get(i), outcome, solver.findsOnlyShortest()).print(output);
        }
        return status;
    }

    private List<Scramble> scrambles() {
        Puzzle puzzle = options.chosen();
        PositionArguments arguments = new PositionArguments(puzzle, output.environment());
        List<Scramble> scrambles = new ArrayList<>();
        typed.forEach(argument -> scrambles.addAll(arguments.read(argument)));
        String moves = scrambling;
        if (moves != null) {
            scrambles.add(new Scramble(
                    null,
                    Reading.ofArgument(output.environment(), notes -> new Scrambles(puzzle).afterMoves(moves, notes))));
        }
        if (scrambles.isEmpty()) {
            throw new Refusal("a value is missing; give POSITION or --moves, or see 'tsume twist solve --help'");
        }
        return scrambles;
    }
}
