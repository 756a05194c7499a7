package tsume.cli;

import java.util.stream.Collectors;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tsume.engine.BadInput;
import tsume.jvm.English;

/** Puts a mistake in the arguments into one line: what is wrong with which value, then how to mend it. */
final class Wording {
    private Wording() {}

    static String of(ParameterException error) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        String seeHelp = "see '" + command.qualifiedName() + " --help'";
        if (error.getCause() instanceof BadInput bad) {
            return (error.getArgSpec() instanceof OptionSpec option ? option.longestName() + ": " : "")
                    + English.of(bad);
        }
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unexpected(unmatched, command, seeHelp);
        }
        if (error instanceof MissingParameterException missing) {
            String names = missing.getMissing().stream().map(Wording::usage).collect(Collectors.joining(" "));
            return "a value is missing; give " + names + ", or " + seeHelp;
        }
        if (error instanceof OverwrittenOptionException repeated) {
            return usage(repeated.getOverwritten()) + " is given twice; keep one";
        }
        return error.getMessage() + "; " + seeHelp;
    }

    private static String unexpected(UnmatchedArgumentException error, CommandSpec command, String seeHelp) {
        String value = "'" + error.getUnmatched().get(0) + "'";
        if (error.isUnknownOption()) {
            String options =
                    command.options().stream().map(OptionSpec::longestName).collect(Collectors.joining(", "));
            return value + " is not an option of '" + command.qualifiedName() + "'; use one of " + options;
        }
        if (command.findOption("--puzzle") != null) {
            return value + " is one argument too many; name a puzzle with --puzzle, or " + seeHelp;
        }
        if (command.subcommands().isEmpty()) {
            return value + " is one argument too many; remove it, or " + seeHelp;
        }
        String commands = String.join(", ", command.subcommands().keySet());
        return value + " is not a command of '" + command.qualifiedName() + "'; use one of " + commands;
    }

    private static String usage(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return option.longestName() + (option.typeInfo().isBoolean() ? "" : " " + option.paramLabel());
        }
        return argument.paramLabel();
    }
}
