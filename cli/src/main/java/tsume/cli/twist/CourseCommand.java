package tsume.cli.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.cli.text.Table;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.Ladder;
import tsume.engine.twist.method.Shortcut;
import tsume.engine.twist.method.Walkthrough;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.lab.Figures;
import tsume.lab.diagram.CourseSheet;
import tsume.lab.method.PartialCards;

@Command(
        name = "course",
        description = "Price the one rule, and list the shortcuts that gain most on top of it.",
        footer = {
            "  tsume twist course",
            "  tsume twist course --shortcuts 20 --svg sheet.svg",
            "  tsume twist course --shortcuts 40 --partial"
        })
public final class CourseCommand implements Runnable {
    private static final int USUAL_SHORTCUTS = 20;
    private static final int MOST_DIAGRAMS = 2000;
    private static final int DECIMALS = 3;
    private static final String RULE =
            "The rule: take the nearest piece. Turn the solved pieces aside, turn it in, turn them back.";
    private static final String LOOK =
            "Look for a card, turned or mirrored, at the start and whenever a piece has come home.";
    private static final String PARTIAL =
            "A card that leaves pieces out applies if those are not home. Prefer one that shows more, then an earlier one.";

    @Option(
            names = "--shortcuts",
            paramLabel = "N",
            description = "How many to list. The default is the number that the puzzle's course teaches, or else 20.")
    private @Nullable String shortcuts;

    @Option(
            names = "--partial",
            description = "Search also among cards that leave pieces out, and so cover several cases.")
    private boolean partial;

    @Mixin
    private SvgOption svg;

    @Mixin
    private PuzzleOptions options;

    @Mixin
    private Output output;

    private record Row(Position position, String name, List<Turn> turns, String moves, double mean) {}

    @Override
    public void run() {
        Puzzle puzzle = options.puzzle();
        if (!puzzle.suitsACourse()) {
            throw new BadInput(Problem.COURSE_UNSUITED, Puzzle.MOST_COURSE_ARRANGEMENTS);
        }
        int taught = puzzle.extras().shortcuts() > 0 ? puzzle.extras().shortcuts() : USUAL_SHORTCUTS;
        String wanted = shortcuts == null ? Integer.toString(taught) : shortcuts;
        int most = Refusal.at("--shortcuts", () -> Text.number(wanted, 0, Puzzle.MOST_COURSE_ARRANGEMENTS));
        Course course = new Course(new Distances(puzzle, options.metric()), options.symmetries());
        List<Row> rows = partial ? partialCards(course, most) : ladder(course, most);
        double byRule = course.byRule().mean();
        double mean = rows.isEmpty() ? byRule : rows.get(rows.size() - 1).mean();
        int memorised = rows.stream().mapToInt(row -> row.turns().size()).sum();
        List<String> notes = new ArrayList<>(List.of(
                RULE,
                "Mean " + Figures.decimal(byRule, DECIMALS) + " turns by the rule alone, and "
                        + Figures.decimal(mean, DECIMALS) + " with " + Figures.counted(rows.size(), "shortcut") + " of "
                        + Figures.counted(memorised, "turn") + " in all.",
                LOOK));
        if (partial) {
            notes.add(PARTIAL);
        }
        svg.write(
                rows.size(),
                MOST_DIAGRAMS,
                "ask for fewer shortcuts",
                () -> CourseSheet.svg(puzzle, options.title(), notes, cards(rows)));
        output.print(
                () -> options.fields()
                        .with("mean", mean)
                        .with("ruleMean", byRule)
                        .with("memorisedTurns", memorised)
                        .with("shortcuts", each(rows, row -> puzzle.format(row.position())))
                        .with("names", each(rows, Row::name))
                        .with("moves", each(rows, row -> each(row.turns(), Turn::toString)))
                        .with("means", each(rows, Row::mean)),
                () -> rows.isEmpty()
                        ? List.of(List.of(options.title()), notes)
                        : List.of(List.of(options.title()), notes, table(puzzle, rows, byRule)));
    }

    private static List<Row> ladder(Course course, int most) {
        return each(Ladder.of(course.player(), most), rung -> {
            Walkthrough solution = course.shortcut(rung.position()).solution();
            String moves = String.join(" · ", each(solution.chunks(), chunk -> Text.join(" ", chunk.turns())));
            return new Row(rung.position(), nameOf(course, rung.position()), solution.turns(), moves, rung.mean());
        });
    }

    private static List<Row> partialCards(Course course, int most) {
        return each(PartialCards.search(course, most), card -> {
            int shown = new Target(card.pattern()).pieces().length();
            String name = shown == course.pieces().length()
                    ? nameOf(course, card.pattern())
                    : shown + " pieces, " + Figures.counted(card.cases(), "case");
            return new Row(card.pattern(), name, card.turns(), Text.join(" ", card.turns()), card.mean());
        });
    }

    private static String nameOf(Course course, Position position) {
        Shortcut shortcut = course.shortcut(position);
        return Text.keyword(shortcut.cue().base()) + " "
                + Text.keyword(shortcut.cue().kind()) + " " + shortcut.number();
    }

    private static List<CourseSheet.Card> cards(List<Row> rows) {
        List<CourseSheet.Card> cards = new ArrayList<>();
        for (Row row : rows) {
            String name = (cards.size() + 1) + ". " + row.name();
            cards.add(new CourseSheet.Card(row.position(), row.turns(), row.moves(), name));
        }
        return cards;
    }

    private static List<String> table(Puzzle puzzle, List<Row> rows, double byRule) {
        Table table = new Table()
                .right("#")
                .left("Name")
                .left("Position")
                .right("Gain")
                .right("Mean")
                .left("Moves");
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            table.row(
                    index + 1,
                    row.name(),
                    puzzle.format(row.position()),
                    Figures.decimal((index == 0 ? byRule : rows.get(index - 1).mean()) - row.mean(), DECIMALS),
                    Figures.decimal(row.mean(), DECIMALS),
                    row.moves());
        }
        return table.lines();
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> part) {
        return items.stream().map(part).toList();
    }
}
