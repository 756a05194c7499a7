package tsume.cli.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Output;
import tsume.cli.common.Progress;
import tsume.cli.common.ThreadsOption;
import tsume.cli.text.Table;
import tsume.engine.Text;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Surveyor.Finding;
import tsume.lab.Figures;
import tsume.lab.shisen.Survey;

@Command(
        name = "survey",
        description = "Solve many uniform deals, and report the share that cannot be won.",
        footer = {
            "  tsume shisen survey --board 18x8 --deals 12000 --seed 1",
            "  tsume shisen survey --board easy --gravity --csv deals.csv"
        })
public final class SurveyCommand implements Callable<Integer> {
    private static final List<String> CSV_HEADER = List.of("board", "gravity", "seed", "game", "verdict", "nodes");

    @Mixin
    private LayoutOptions layout;

    @Option(
            names = "--deals",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "How many deals to solve. Default: ${DEFAULT-VALUE}.")
    private int deals = 10_000;

    @Mixin
    private SolverOptions solver;

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private CsvOption csv;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        LayoutOptions.Chosen chosen = layout.read(null, output.environment());
        Rules rules = chosen.level().rules();
        Survey survey = new Survey(chosen.level(), chosen.seed(), deals, solver.limit());
        Survey.Counts counts = csv.<Finding, Survey.Counts>during(
                CSV_HEADER,
                rules.equals(Rules.STANDARD.with(Slide.DOWN)) ? Rules.STANDARD : rules,
                (finding, deal) -> row(chosen, finding, deal),
                rows -> Progress.during(
                        output.environment(), "Deals", deals, step -> survey.run(threads.count(), step, rows)));
        output.print(() -> BoardFields.withRules(fields(chosen, counts), rules), () -> sections(chosen, counts));
        return counts.undecided() == 0 ? CommandLine.ExitCode.OK : Output.UNDECIDED;
    }

    private List<?> row(LayoutOptions.Chosen chosen, Finding finding, int deal) {
        return List.of(
                chosen.size(),
                chosen.level().rules().slide() == Slide.DOWN,
                chosen.seed(),
                deal,
                Text.keyword(finding.solvability()),
                finding.nodesSearched());
    }

    private Output.Fields fields(LayoutOptions.Chosen chosen, Survey.Counts counts) {
        return new Output.Fields()
                .with("board", chosen.size().toString())
                .with("gravity", chosen.level().rules().slide() == Slide.DOWN)
                .with("seed", chosen.seed())
                .with("deals", counts.deals())
                .with("solvable", counts.solvable())
                .with("unsolvable", counts.unsolvable())
                .with("undecided", counts.undecided())
                .with(
                        "unsolvableRate",
                        new Output.Fields()
                                .with("share", counts.share())
                                .with("low", counts.low())
                                .with("high", counts.high()));
    }

    private List<List<String>> sections(LayoutOptions.Chosen chosen, Survey.Counts counts) {
        String title = Figures.counted(deals, "uniform deal") + " on " + chosen.shape() + ", seed " + chosen.seed();
        Table table = new Table().left("Verdict").right("Deals");
        table.row("Solvable", Figures.whole(counts.solvable()));
        table.row("Unsolvable", Figures.whole(counts.unsolvable()));
        table.row("Undecided", Figures.whole(counts.undecided()));
        List<String> summary = new ArrayList<>();
        summary.add("Unsolvable share: " + Figures.percent(counts.share()) + " (95% interval "
                + Figures.interval(counts.low(), counts.high()) + ")");
        if (counts.undecided() > 0) {
            summary.add("The upper end counts the deals undecided after " + solver.limitInWords()
                    + " as unsolvable. A longer --time-limit may narrow it.");
        }
        return List.of(List.of(title), table.lines(), summary);
    }
}
