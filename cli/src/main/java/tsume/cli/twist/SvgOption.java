package tsume.cli.twist;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tsume.cli.common.Environment;
import tsume.cli.common.OutputFile;
import tsume.cli.common.Refusal;
import tsume.lab.Figures;

final class SvgOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write a sheet of diagrams to this file.")
    private @Nullable Path file;

    boolean isGiven() {
        return file != null;
    }

    /** Draws the sheet if a file was named. The advice says how to get fewer diagrams than the most allowed. */
    void write(int diagrams, int most, String advice, Supplier<String> sheet) {
        if (file == null) {
            return;
        }
        if (diagrams > most) {
            throw new Refusal("--svg: " + Figures.whole(diagrams) + " diagrams are too many for a sheet; " + advice
                    + ", with at most " + Figures.whole(most) + " in all");
        }
        new OutputFile(file, Environment.of(command)).write(out -> out.append(sheet.get()));
    }
}
