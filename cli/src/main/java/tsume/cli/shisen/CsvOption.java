package tsume.cli.shisen;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tsume.cli.common.Environment;
import tsume.cli.common.OutputFile;
import tsume.engine.Text;
import tsume.engine.shisen.Rules;

final class CsvOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write one row a game to this file.")
    private @Nullable Path file;

    /**
     * Runs work that hands over each game with its number, and writes their rows if a file was named.
     *
     * @param unsaid rules that the header has no columns for. Unless they are the standard ones, they get three more.
     */
    <G, T> T during(
            List<String> header,
            Rules unsaid,
            BiFunction<G, Integer, List<?>> row,
            Function<ObjIntConsumer<G>, T> work) {
        if (file == null) {
            return work.apply((game, number) -> {});
        }
        boolean standard = unsaid.hasStandardPaths() && !unsaid.slides();
        String moreNames = standard ? "" : ",bends,border,slide";
        String moreCells = standard
                ? ""
                : "," + unsaid.bends() + "," + Text.keyword(unsaid.border()) + "," + Text.keyword(unsaid.slide());
        return new OutputFile(file, Environment.of(command)).write(out -> {
            out.write(line(header, moreNames));
            return work.apply((game, number) -> out.write(line(row.apply(game, number), moreCells)));
        });
    }

    /** Every cell is a number or one of Tsume's own words, so none needs quotes. */
    private static String line(List<?> cells, String more) {
        return Text.join(",", cells) + more + "\n";
    }
}
