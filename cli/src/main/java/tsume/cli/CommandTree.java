package tsume.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import tsume.cli.shisen.DealCommand;
import tsume.cli.shisen.DrawCommand;
import tsume.cli.shisen.EdgesCommand;
import tsume.cli.shisen.GenerateCommand;
import tsume.cli.shisen.GradeCommand;
import tsume.cli.shisen.LevelsCommand;
import tsume.cli.shisen.LinkCommand;
import tsume.cli.shisen.MovesCommand;
import tsume.cli.shisen.ReadCommand;
import tsume.cli.shisen.SimulateCommand;
import tsume.cli.shisen.SolveBoardCommand;
import tsume.cli.shisen.SurveyCommand;
import tsume.cli.twist.CensusCommand;
import tsume.cli.twist.CourseCommand;
import tsume.cli.twist.ExportCommand;
import tsume.cli.twist.ListCommand;
import tsume.cli.twist.MethodCommand;
import tsume.cli.twist.ScrambleCommand;
import tsume.cli.twist.SolvePositionCommand;

/** Lists the commands. Reading one's options takes picocli several milliseconds, so only those needed are read. */
public final class CommandTree {
    @Command(
            name = "shisen",
            description = "Deal, inspect, solve, grade and simulate Shisen-Sho boards.",
            footer = {"  tsume shisen deal --seed 7 | tsume shisen moves -", "  tsume shisen simulate --board hard"})
    static final class Shisen {}

    @Command(
            name = "twist",
            description = "Count, solve and list the positions of Utsuro and other twist puzzles.",
            footer = {
                "  tsume twist census",
                "  tsume twist solve xGBx........xKRx",
                "",
                "A puzzle of your own:",
                "  tsume twist export --flat > mine.txt    # then edit its goal and its rings",
                "  tsume twist census --puzzle mine.txt"
            })
    static final class Twist {}

    private CommandTree() {}

    /** The commands directly under {@link Tsume} or one of its groups. */
    public static List<Class<?>> childrenOf(Class<?> parent) {
        if (parent == Shisen.class) {
            return List.of(
                    DealCommand.class,
                    LinkCommand.class,
                    MovesCommand.class,
                    EdgesCommand.class,
                    SolveBoardCommand.class,
                    ReadCommand.class,
                    GradeCommand.class,
                    GenerateCommand.class,
                    LevelsCommand.class,
                    DrawCommand.class,
                    SimulateCommand.class,
                    SurveyCommand.class);
        }
        if (parent == Twist.class) {
            return List.of(
                    CensusCommand.class,
                    SolvePositionCommand.class,
                    ScrambleCommand.class,
                    ListCommand.class,
                    MethodCommand.class,
                    CourseCommand.class,
                    ExportCommand.class);
        }
        return parent == Tsume.class
                ? List.of(
                        ServeCommand.class,
                        SiteCommand.class,
                        ReportCommand.class,
                        Shisen.class,
                        Twist.class,
                        CompletionCommand.class)
                : List.of();
    }

    /** The one command that the arguments start with, in its group, or else every command. The version needs none. */
    static CommandLine under(Tsume root, List<String> args) {
        CommandLine line = new CommandLine(root);
        Optional<Class<?>> group = named(Tsume.class, args, 0);
        Optional<Class<?>> command = group.flatMap(found -> named(found, args, 1));
        if (command.isPresent()) {
            add(add(line, group.orElseThrow()), command.get());
        } else if (!args.equals(List.of("--version"))) {
            addAll(line, Tsume.class);
        }
        return line;
    }

    private static Optional<Class<?>> named(Class<?> parent, List<String> args, int index) {
        for (Class<?> child : childrenOf(parent)) {
            if (index < args.size() && child.getAnnotation(Command.class).name().equals(args.get(index))) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    private static void addAll(CommandLine line, Class<?> parent) {
        for (Class<?> child : childrenOf(parent)) {
            addAll(add(line, child), child);
        }
    }

    private static CommandLine add(CommandLine parent, Class<?> child) {
        CommandLine added = new CommandLine(child);
        parent.addSubcommand(added);
        return added;
    }
}
