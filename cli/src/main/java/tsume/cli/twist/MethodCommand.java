package tsume.cli.twist;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Output;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.lab.diagram.MethodSheet;
import tsume.lab.method.MethodSearch;
import tsume.lab.method.TradeOff;

@Command(
        name = "method",
        description = "Price a way of solving in stages or by a waypoint, or search for the best ones.",
        footer = {
            "  tsume twist method --via xK.xG..B....x.Rx",
            "  tsume twist method --stages BG,KR --svg sheet.svg",
            "  tsume twist method --search",
            "  tsume twist method --search --max-cases 38 --svg sheet.svg"
        })
public final class MethodCommand implements Runnable {
    private static final int MAX_DIAGRAMS = 2000;

    @Option(names = "--via", paramLabel = "POSITION", description = "Reach this position first, then finish from it.")
    private @Nullable String via;

    @Option(
            names = "--stages",
            paramLabel = "BG,KR",
            description = "The pieces that each stage brings home, or a position with dots as a waypoint for the pieces"
                    + " that it shows. The rest make a last stage.")
    private @Nullable String stages;

    @Option(
            names = "--any-colour",
            description = "Play whichever turned or mirrored copy of each stage is nearest. It needs no new case.")
    private boolean anyColour;

    @ArgGroup(exclusive = false, heading = "Search:%n")
    private @Nullable SearchOptions search;

    @Mixin
    private SvgOption svg;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private Output output;

    private static final class SearchOptions {
        @Option(names = "--search", description = "List the methods that none beats on both cases and mean turns.")
        boolean asked;

        @Option(names = "--max-cases", paramLabel = "N", description = "Give only the best with at most N to learn.")
        @Nullable
        String most;

        @Option(names = "--plain-count", description = "Count every position, not each case once.")
        boolean plainCount;

        @Option(names = "--fixed-colours", description = "Leave out the methods in any colour.")
        boolean fixedColours;

        @Option(names = "--no-waypoints", description = "Let stages only bring pieces home, which is far less work.")
        boolean noWaypoints;
    }

    @Override
    public void run() {
        if (search == null) {
            show(TradeOff.of(stated()));
        } else if (!search.asked) {
            throw new Refusal("an option of the search is given without it; add --search");
        } else if (via != null || stages != null || anyColour) {
            throw new Refusal("a search chooses its own stages; leave out --via, --stages and --any-colour");
        } else if (search.most != null) {
            show(bestWithin(search.most, search));
        } else if (svg.isGiven()) {
            throw new Refusal("--svg draws one method; add --max-cases N to choose it");
        } else {
            List<TradeOff> found = found(search);
            output.print(
                    () -> options.fields()
                            .with(
                                    "methods",
                                    found.stream().map(MethodFigures::fields).toList()),
                    () -> List.of(List.of(options.title()), MethodFigures.table(found), MethodFigures.COUNTING));
        }
    }

    private Method stated() {
        Puzzle puzzle = options.puzzle();
        Position home = via == null ? puzzle.goal() : waypoint(via);
        List<Target> targets =
                Refusal.at("--stages", () -> MethodNotation.read(puzzle, stages == null ? "" : stages, home));
        Method method = new Method(puzzle, options.metric(), targets, anyColour);
        method.impossibleTarget().ifPresent(target -> {
            throw new Refusal("no turns make '" + puzzle.format(target.position()) + "'; choose another waypoint");
        });
        if (anyColour && !Method.allowsAnyColour(puzzle)) {
            throw new Refusal("--any-colour needs a goal with blanks, and no piece that occurs as often; leave it out");
        }
        if (anyColour && !method.isAnyColour()) {
            throw new Refusal("--any-colour needs stages that bring pieces home; leave out it or the waypoint");
        }
        return method;
    }

    private Position waypoint(String text) {
        Puzzle puzzle = options.puzzle();
        return Refusal.at(
                "--via", () -> Reading.ofArgument(output.environment(), notes -> puzzle.parsePosition(text, notes)));
    }

    private List<TradeOff> found(SearchOptions how) {
        MethodSearch.Rules rules = new MethodSearch.Rules(!how.noWaypoints, !how.plainCount);
        return TradeOff.search(options.puzzle(), options.metric(), rules, !how.fixedColours)
                .orElseThrow(() -> new Refusal("'" + options.puzzle().name() + "' has too many methods to search; "
                        + (how.noWaypoints && how.fixedColours ? "" : "add --no-waypoints and --fixed-colours, or ")
                        + "price your own with --stages"));
    }

    private TradeOff bestWithin(String limit, SearchOptions how) {
        int most = Refusal.at("--max-cases", () -> Text.number(limit, 0, 999_999_999));
        List<TradeOff> found = found(how);
        return found.stream()
                .filter(one -> one.toLearn(!how.plainCount) <= most)
                .reduce((fewer, more) -> more)
                .orElseThrow(() -> new Refusal("--max-cases: no method has as few as " + most + "; allow at least "
                        + found.get(0).toLearn(!how.plainCount)));
    }

    private void show(TradeOff priced) {
        Method method = priced.method();
        String title = options.title() + ": " + method + (method.isAnyColour() ? " in any colour" : "");
        String summary = MethodFigures.summary(priced);
        svg.write(priced.cases(), MAX_DIAGRAMS, "use smaller stages", () -> MethodSheet.svg(method, title, summary));
        output.print(
                () -> {
                    Output.Fields fields = options.fields();
                    MethodFigures.fields(priced).forEach(fields::with);
                    return fields.with("stageMeans", priced.price().stageMeans());
                },
                () -> List.of(
                        List.of(title, summary),
                        MethodFigures.stageTable(options.puzzle(), priced),
                        MethodFigures.COUNTING));
    }
}
