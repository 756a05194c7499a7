package tsume.cli.shisen;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tsume.cli.common.Converters;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;
import tsume.engine.shisen.levels.LevelText;

/** Reads the levels of files and folders, with the rules that the options give. */
final class LevelOptions {
    static final String FILE = "A board, a level file or a folder of them, or - for standard input.";

    /** So that {@code level-2} comes before {@code level-10}. */
    private static final Comparator<String> IN_NUMBER_ORDER = Comparator.<String, String>comparing(
                    name -> name.replaceAll("\\d+", "000000000$0").replaceAll("0*(\\d{9,})", "$1"))
            .thenComparing(Comparator.naturalOrder());

    @Option(
            names = "--level",
            paramLabel = "N",
            converter = Converters.Levels.class,
            description = "Take only this level of a pack, counted from 1.")
    private @Nullable Integer only;

    @Mixin
    private RuleOptions rules;

    /** A level's board. Its {@code number} is its place in the file or folder that was named. */
    record Entry(String file, int number, boolean inPack, String name, NamedBoard named) {
        String label() {
            return InputText.name(file) + (inPack ? ", level " + number : "");
        }
    }

    private record Unread(String file, int number, boolean inPack, boolean sharesFile, LevelText text) {}

    RuleOptions rules() {
        return rules;
    }

    boolean picksOne() {
        return only != null;
    }

    /** All are read at once, so that bad input leaves no partial answer. */
    List<Entry> boards(List<String> arguments, Environment environment) {
        if (Collections.frequency(arguments, InputText.STANDARD_INPUT) > 1) {
            throw new Refusal("'-' is given twice, but standard input holds one board; put the others in files");
        }
        return arguments.stream()
                .flatMap(argument -> pack(argument, environment).stream())
                .map(level -> board(level, environment))
                .toList();
    }

    Entry board(String argument, Environment environment) {
        return board(one(argument, environment), environment);
    }

    /** @param more options for dealing, as {@code name=value} */
    Level.Dealt layout(String argument, List<String> more, Environment environment) {
        Params params =
                new Params(Stream.concat(rules.items().stream(), more.stream()).toList());
        Unread level = one(argument, environment);
        return read(level, environment, notes -> level.text().readAsLayout(params, notes));
    }

    private Entry board(Unread level, Environment environment) {
        Params params = new Params(rules.items());
        NamedBoard named = read(
                level, environment, notes -> level.text().read(params, notes).board());
        return new Entry(
                level.file(), level.number(), level.inPack(), level.text().name(), named);
    }

    private static <T> T read(Unread level, Environment environment, Function<Notes, T> reader) {
        return Reading.ofFile(
                level.file(),
                environment,
                notes -> level.sharesFile()
                        ? Refusal.at("level " + level.number(), () -> reader.apply(notes))
                        : reader.apply(notes));
    }

    private Unread one(String argument, Environment environment) {
        List<Unread> pack = pack(argument, environment);
        if (pack.size() > 1) {
            throw new Refusal(
                    InputText.name(argument) + " holds " + pack.size() + " levels; choose one with --level N");
        }
        return pack.get(0);
    }

    private List<Unread> pack(String argument, Environment environment) {
        List<String> files = filesOf(argument);
        List<Unread> pack = new ArrayList<>();
        for (String file : files) {
            String text = InputText.read(file, environment);
            List<LevelText> levels = Refusal.at(InputText.name(file), () -> LevelFile.split(text));
            boolean shared = levels.size() > 1;
            levels.forEach(
                    level -> pack.add(new Unread(file, pack.size() + 1, shared || files.size() > 1, shared, level)));
        }
        if (only != null && only > pack.size()) {
            throw new Refusal(
                    InputText.name(argument) + " has no level " + only + "; choose one from 1 to " + pack.size());
        }
        return only == null ? pack : pack.subList(only - 1, only);
    }

    private static List<String> filesOf(String argument) {
        File[] inside = argument.equals(InputText.STANDARD_INPUT) ? null : new File(argument).listFiles();
        List<String> files = inside == null
                ? List.of()
                : Stream.of(inside)
                        .filter(file -> !file.isHidden())
                        .map(File::getPath)
                        .sorted(IN_NUMBER_ORDER)
                        .toList();
        // Reading an empty folder fails with the right message.
        return files.isEmpty() ? List.of(argument) : files;
    }
}
