package tsume.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Puzzles;
import tsume.lab.twist.tws.Cube;

@Command(
        name = "completion",
        description = "Print a script that makes Tab complete commands, options and values in bash or zsh.",
        footer = {"  eval \"$(tsume completion)\"", "  tsume completion > ~/.tsume-completion"})
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private Output output;

    @Override
    public void run() {
        CommandSpec root = command.root();
        offerValues(root);
        String script = AutoComplete.bash(root.name(), root.commandLine());
        output.print(
                () -> new Output.Fields().with("script", script),
                () -> List.of(script.lines().toList()));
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

    /** Where no value starts with what was typed, the shell offers files. */
    private static List<String> valuesOf(String option) {
        return switch (option) {
            case "--board" -> keywords(Preset.values());
            case "--dealer" -> keywords(Dealer.values());
            case "--policy" -> keywords(Policy.values());
            case "--metric" -> keywords(Metric.values());
            case "--puzzle" -> List.of(Puzzles.UTSURO.name(), "twiddle-3x3", "twiddle-4x3", Cube.NAME);
            default -> List.of();
        };
    }

    private static List<String> keywords(Enum<?>[] choices) {
        return Stream.of(choices).map(Text::keyword).toList();
    }
}
