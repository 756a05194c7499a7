package tsume.cli;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tsume.cli.common.Output;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.lab.twist.Unusable;

@Command(
        name = "completion",
        description = "Print a script that makes Tab complete commands, options and values in bash or zsh.",
        footer = {"  eval \"$(tsume completion)\"", "  tsume completion > ~/.tsume-completion"})
final class CompletionCommand implements Runnable {
    /**
     * Without these lines the shell itself offers files wherever nothing else fits. With them a FILE that may be "-" gets
     * none, and zsh prints errors.
     */
    private static final Pattern PICOCLIS_FILES = Pattern.compile("compopt|compgen -f");

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh. One script serves both.")
    private String shell = "bash";

    @Spec
    private CommandSpec command;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (!List.of("bash", "zsh").contains(shell)) {
            throw new Refusal("there is no completion for " + Unusable.quote(shell) + "; use bash or zsh");
        }
        CommandSpec root = command.root();
        offerValues(root);
        List<String> lines = AutoComplete.bash(root.name(), root.commandLine())
                .lines()
                .filter(PICOCLIS_FILES.asPredicate().negate())
                .toList();
        output.print(() -> new Output.Fields().with("script", String.join("\n", lines) + "\n"), () -> List.of(lines));
    }

    /** Left alone, picocli offers an enum's constants in capitals, and nothing for the other options. */
    private static void offerValues(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            List<String> values = valuesOf(option.longestName());
            if (!values.isEmpty()) {
                command.remove(option);
                command.addOption(
                        option.toBuilder().completionCandidates(values).build());
            }
        }
        command.subcommands().values().forEach(subcommand -> offerValues(subcommand.getCommandSpec()));
    }

    private static List<String> valuesOf(String option) {
        return switch (option) {
            case "--board" -> keywords(Preset.values());
            case "--dealer" -> keywords(Dealer.values());
            case "--policy" -> keywords(Policy.values());
            case "--metric" -> keywords(Metric.values());
            case "--puzzle" ->
                Stream.concat(Puzzles.readyMade().stream().map(Puzzle::name), Stream.of("twiddle-4x3", Cube.NAME))
                        .toList();
            default -> List.of();
        };
    }

    private static List<String> keywords(Enum<?>[] choices) {
        return Stream.of(choices).map(Text::keyword).toList();
    }
}
