package tsume.cli;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import tsume.cli.common.Converters;
import tsume.cli.common.Environment;
import tsume.cli.common.Refusal;
import tsume.engine.BadInput;
import tsume.engine.twist.format.tws.BadTws;
import tsume.jvm.English;
import tsume.jvm.TwsEnglish;
import tsume.lab.twist.Unusable;

@Command(
        name = "tsume",
        description = "Play and study Shisen-Sho and the Utsuro disc puzzle.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Tsume.Version.class,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  tsume serve", "  tsume shisen deal --board easy --seed 7", "  tsume twist census"})
public final class Tsume implements Supplier<Environment> {
    private static final String LOCALE_ADVICE =
            "an argument or this folder's name has characters that the locale lacks;"
                    + " set a UTF-8 one, such as LC_ALL=C.UTF-8";

    private final Environment environment;

    private Tsume(Environment environment) {
        this.environment = environment;
    }

    public static void main(String[] args) {
        OutOfMemory.watchEveryThread();
        Environment environment = Environment.ofThisProcess();
        System.exit(isLostToTheLocale(args) ? refuse(environment, LOCALE_ADVICE) : run(environment, args));
    }

    /** Java decodes arguments and the working folder by the locale, before Tsume starts, and marks what it cannot. */
    private static boolean isLostToTheLocale(String[] args) {
        return !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                && (String.join("", args) + System.getProperty("user.dir")).contains("\uFFFD");
    }

    static int run(Environment environment, String... args) {
        CommandLine line = CommandTree.under(new Tsume(environment), List.of(args))
                .setOut(environment.out())
                .setErr(environment.err())
                .setExpandAtFiles(false)
                .setExecutionStrategy(Tsume::runOrShowHelp)
                .setParameterExceptionHandler((error, typed) -> refuse(environment, Wording.of(error)))
                .setExecutionExceptionHandler((error, command, parsed) -> refuse(environment, reasonFor(error)));
        Converters.register(line);
        int status = line.execute(withHelpAsAnOption(args));
        // A note that standard error did not take leaves only the status to tell of it.
        return status == CommandLine.ExitCode.OK && environment.err().checkError()
                ? CommandLine.ExitCode.USAGE
                : status;
    }

    /** picocli's own help command reaches only one level down. */
    private static String[] withHelpAsAnOption(String[] args) {
        return args.length > 0 && args[0].equals("help")
                ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
                : args;
    }

    @Override
    public Environment get() {
        return environment;
    }

    private static int runOrShowHelp(CommandLine.ParseResult parsed) {
        List<CommandLine> path = parsed.asCommandLineList();
        CommandLine last = path.get(path.size() - 1);
        try {
            if (last.getSubcommands().isEmpty() || path.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
                return new CommandLine.RunLast().execute(parsed);
            }
            last.usage(last.getOut());
            return CommandLine.ExitCode.OK;
        } catch (Refusal helpNotWritten) {
            return refuse(Environment.of(last.getCommandSpec()), helpNotWritten.reason());
        }
    }

    /** Anything but bad input or a lack of memory is a bug, and keeps its stack trace. */
    private static String reasonFor(Exception error) throws Exception {
        OutOfMemoryError lack = OutOfMemory.behind(error);
        if (lack != null) {
            throw lack;
        }
        if (error instanceof BadInput bad) {
            return English.of(bad);
        }
        if (error instanceof Refusal refusal) {
            return refusal.reason();
        }
        if (error instanceof BadTws bad) {
            return TwsEnglish.of(bad);
        }
        if (error instanceof Unusable unusable) {
            return unusable.reason();
        }
        throw error;
    }

    private static int refuse(Environment environment, String reason) {
        environment.err().println("tsume: " + reason.replaceAll("\\p{Cc}", " "));
        return CommandLine.ExitCode.USAGE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Tsume.class.getPackage().getImplementationVersion();
            return new String[] {"tsume " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
