package tsume.cli.shisen;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Progress;
import tsume.cli.common.ThreadsOption;
import tsume.cli.text.Table;
import tsume.engine.Text;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;
import tsume.lab.Figures;
import tsume.lab.shisen.Histogram;
import tsume.lab.shisen.Rate;
import tsume.lab.shisen.Simulation;
import tsume.lab.shisen.Tally;

@Command(
        name = "simulate",
        description = "Play many games, shuffling when stuck, and report how they went.",
        footer = {
            "  tsume shisen simulate --board hard --games 100000 --policy hint --seed 1",
            "  tsume shisen simulate --layout moat.txt --slide left --games 10000"
        })
public final class SimulateCommand implements Runnable {
    private static final List<String> CSV_HEADER =
            List.of("board", "dealer", "policy", "seed", "game", "openingPairs", "cleared", "shuffles", "stuckTiles");

    @Mixin
    private DealOptions deal;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "How many games to play. Default: ${DEFAULT-VALUE}.")
    private int games = 100_000;

    @Option(
            names = "--policy",
            paramLabel = "P",
            description = "How the player picks a pair: random (default), last-two or hint.")
    private Policy policy = Policy.RANDOM;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private CsvOption csv;

    @Mixin
    private Output output;

    @Override
    public void run() {
        LayoutOptions.Chosen chosen = deal.read(output.environment());
        Simulation simulation = new Simulation(chosen.level(), policy, chosen.seed(), games);
        Tally tally = csv.<Outcome, Tally>during(
                CSV_HEADER,
                chosen.level().rules(),
                (outcome, game) -> row(chosen, outcome, game),
                rows -> Progress.during(
                        output.environment(), "Games", games, step -> simulation.run(threads.count(), step, rows)));
        String title =
                Figures.counted(games, "game") + " on " + chosen.title() + ", " + Text.keyword(policy) + " policy";
        output.print(
                () -> BoardFields.withRules(
                        fields(chosen, tally), chosen.level().rules()),
                () -> List.of(List.of(title), outcomes(tally), spreads(tally), List.of(nearTheEnd(tally))));
    }

    private List<?> row(LayoutOptions.Chosen chosen, Outcome outcome, int game) {
        return List.of(
                chosen.size(),
                Text.keyword(chosen.level().dealer()),
                Text.keyword(policy),
                chosen.seed(),
                game,
                outcome.openingPairs(),
                outcome.cleared(),
                outcome.shuffles(),
                outcome.timesStuck() == 0 ? "" : outcome.tilesWhenFirstStuck());
    }

    private Output.Fields fields(LayoutOptions.Chosen chosen, Tally tally) {
        Output.Fields fields =
                chosen.fields().with("policy", Text.keyword(policy)).with("games", tally.games());
        Output.Fields rates = new Output.Fields();
        for (Ending ending : endings(tally)) {
            fields.with(ending.field(), ending.rate().count());
            rates.with(ending.field(), fields(ending.rate()));
        }
        Optional<Rate> nearTheEnd = tally.stuckNearTheEnd();
        return fields.with("openingPairs", fields(Optional.of(tally.openingPairs())))
                .with("stuckTiles", fields(tally.stuckTiles()))
                .with("stuck", nearTheEnd.map(Rate::trials).orElse(0))
                .with("stuckNearEnd", nearTheEnd.map(Rate::count).orElse(0))
                .with(
                        "rates",
                        rates.with(
                                "stuckNearEnd",
                                nearTheEnd.map(SimulateCommand::fields).orElse(null)));
    }

    private static Output.Fields fields(Rate rate) {
        return new Output.Fields()
                .with("share", rate.share())
                .with("low", rate.low())
                .with("high", rate.high());
    }

    private static Output.Fields fields(Optional<Histogram.Summary> summary) {
        return new Output.Fields()
                .with("mean", summary.map(Histogram.Summary::mean).orElse(null))
                .with("min", summary.map(Histogram.Summary::min).orElse(null))
                .with("median", summary.map(Histogram.Summary::median).orElse(null))
                .with("max", summary.map(Histogram.Summary::max).orElse(null));
    }

    private static List<String> outcomes(Tally tally) {
        Table table = new Table().left("Outcome").right("Games").right("Rate").right("95% interval");
        for (Ending ending : endings(tally)) {
            Rate rate = ending.rate();
            table.row(ending.label(), Figures.whole(rate.count()), Figures.percent(rate.share()), interval(rate));
        }
        return table.lines();
    }

    private static List<String> spreads(Tally tally) {
        Table table = new Table()
                .left("Figure")
                .right("Mean")
                .right("Median")
                .right("Fewest")
                .right("Most");
        addSpread(table, "Legal pairs at the start", tally.openingPairs());
        tally.stuckTiles().ifPresent(tiles -> addSpread(table, "Tiles left when first stuck", tiles));
        return table.lines();
    }

    private static void addSpread(Table table, String label, Histogram.Summary summary) {
        table.row(label, Figures.decimal(summary.mean(), 2), summary.median(), summary.min(), summary.max());
    }

    private static String nearTheEnd(Tally tally) {
        return tally.stuckNearTheEnd()
                .map(rate -> "Stuck with at most " + Tally.FEW_TILES + " tiles left: " + Figures.whole(rate.count())
                        + " of " + Figures.whole(rate.trials()) + ", " + Figures.percent(rate.share()) + " ("
                        + interval(rate) + ")")
                .orElse("No game got stuck.");
    }

    private static String interval(Rate rate) {
        return Figures.interval(rate.low(), rate.high());
    }

    private static List<Ending> endings(Tally tally) {
        return List.of(
                new Ending("noShuffle", "Cleared with no shuffle", tally.clearedWith(0)),
                new Ending("oneShuffle", "Cleared with one shuffle", tally.clearedWith(1)),
                new Ending("twoShuffles", "Cleared with two shuffles", tally.clearedWith(2)),
                new Ending("failed", "Failed", tally.failed()));
    }

    private record Ending(String field, String label, Rate rate) {}
}
