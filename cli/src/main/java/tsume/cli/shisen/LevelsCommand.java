package tsume.cli.shisen;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tsume.cli.common.Output;
import tsume.cli.text.Table;
import tsume.engine.Text;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.levels.Grader;
import tsume.lab.Figures;
import tsume.lab.shisen.RuleWords;

@Command(
        name = "levels",
        description = "List the campaign's levels, with how often random play clears each.",
        footer = {"  tsume shisen levels", "  tsume shisen levels --json | tsume shisen solve - --level 7"})
public final class LevelsCommand implements Runnable {
    @Mixin
    private Output output;

    private record Row(CampaignLevel level, double randomWins) {
        static Row of(CampaignLevel level) {
            Grader grader = new Grader(level.board(), Grader.SEED);
            grader.playUpTo(Grader.GAMES);
            return new Row(level, (double) grader.wins() / grader.games());
        }
    }

    @Override
    public void run() {
        List<Row> rows = Campaign.levels().parallelStream().map(Row::of).toList();
        output.printAll(rows, LevelsCommand::fields, () -> List.of(table(rows)));
    }

    private static Output.Fields fields(Row row) {
        Output.Fields named = new Output.Fields()
                .with("number", row.level().number())
                .with("chapter", Text.keyword(row.level().chapter()))
                .with("name", row.level().name());
        int limit = row.level().mode().limitSeconds();
        return BoardFields.withBoard(named, row.level().board())
                .with("parSeconds", row.level().mode().parSeconds())
                .with("limitSeconds", limit == 0 ? null : limit)
                .with("randomWins", row.randomWins());
    }

    private static List<String> table(List<Row> rows) {
        Table table = new Table()
                .right("Level")
                .left("Chapter")
                .left("Name")
                .right("Tiles")
                .right("Par")
                .right("Random wins")
                .left("Rules");
        for (Row row : rows) {
            table.row(
                    row.level().number(),
                    Text.keyword(row.level().chapter()),
                    row.level().name(),
                    row.level().board().tileCount(),
                    row.level().mode().parSeconds() + " s",
                    Figures.percent(row.randomWins(), 1),
                    RuleWords.of(row.level().board()));
        }
        return table.lines();
    }
}
