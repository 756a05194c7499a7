package tsume.cli.common;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.jr.ob.JSON;

/** The {@code --json} option, and the answer in whichever form it asks for. */
public final class Output {
    /** The exit status when something was not decided within the limit. */
    public static final int UNDECIDED = 3;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    public Environment environment() {
        return Environment.of(command);
    }

    /** Each section of the readable form is a list of lines. Blank lines set sections apart. */
    public void print(Supplier<Fields> fields, Supplier<List<List<String>>> sections) {
        PrintWriter out = environment().out();
        if (json) {
            out.println(JSON.builder()
                    .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
                    .build()
                    .asString(fields.get().values));
        } else {
            out.println(sections.get().stream()
                    .map(lines -> String.join("\n", lines))
                    .collect(Collectors.joining("\n\n")));
        }
        out.flush();
    }

    /** Several answers: in JSON a line for each, and otherwise one text for them all. */
    public <T> void printAll(List<T> answers, Function<T, Fields> fields, Supplier<List<List<String>>> sections) {
        for (T answer : json ? answers : answers.subList(0, 1)) {
            print(() -> fields.apply(answer), sections);
        }
    }

    /** Sets one readable answer apart from the next. */
    public void separate() {
        if (!json) {
            environment().out().println();
        }
    }

    /** A JSON object whose fields keep their order and may be null. */
    public static final class Fields {
        private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

        public Fields with(String name, @Nullable Object value) {
            values.put(name, value instanceof Fields nested ? nested.values : value);
            return this;
        }
    }
}
