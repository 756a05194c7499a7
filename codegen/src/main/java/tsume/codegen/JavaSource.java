package tsume.codegen;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Writes the class that serves one screen: it reads each command's records, and writes its view as JSON. */
final class JavaSource {
    private final Map<Shape, String> writerNames = new HashMap<>();
    private final StringBuilder writers = new StringBuilder();

    private JavaSource() {}

    static String ofScreen(TypeElement screen) {
        JavaSource source = new JavaSource();
        String cases = Command.allOf(screen).stream().map(source::dispatch).collect(joining());
        return """
                package %1$s;

                import tsume.engine.Params;
                import tsume.engine.Text;
                import tsume.web.Json;

                /** Generated from {@link %2$s}. */
                public final class %2$sCommands implements tsume.web.Screen {
                    public static final String NAME = "%3$s";

                    private final %2$s screen;

                    public %2$sCommands(%2$s screen) {
                        this.screen = screen;
                    }

                    @Override
                    public Json handle(String command, Params params) {
                %4$s        throw tsume.web.Screen.unknown(command);
                    }
                %5$s}
                """.formatted(
                        screen.getEnclosingElement(),
                        screen.getSimpleName(),
                        screen.getAnnotation(Commands.class).value(),
                        cases,
                        source.writers);
    }

    static String ofExported(TypeElement record) {
        JavaSource source = new JavaSource();
        String written = source.write(new Shape.Struct(record), "view");
        return """
                package %1$s;

                import tsume.web.Json;

                /** Generated from {@link %2$s}. */
                public final class %2$sJson {
                    public static Json of(%2$s view) {
                        return %3$s;
                    }
                %4$s}
                """.formatted(record.getEnclosingElement(), record.getSimpleName(), written, source.writers);
    }

    private String dispatch(Command command) {
        String call = "screen.%s(%s)"
                .formatted(
                        command.method().getSimpleName(),
                        command.method().getParameters().stream()
                                .map(JavaSource::argument)
                                .collect(joining(", ")));
        String body = command.view().map(view -> "return " + write(view, call)).orElse(call + "; return new Json()");
        return "        if (command.equals(\"%s\")) { %s; }\n".formatted(command.name(), body);
    }

    private static String argument(VariableElement parameter) {
        return Command.recordOf(parameter)
                .map(record -> record.getRecordComponents().stream()
                        .map(component -> read(Shape.of(component.asType(), component), component))
                        .collect(joining(", ", "new " + record + "(", ")")))
                .orElse("params");
    }

    private static String read(Shape shape, RecordComponentElement component) {
        String name = "\"" + component.getSimpleName() + "\"";
        String text = (component.getAnnotation(Unlimited.class) == null ? "params.get(" : "params.getUnlimited(") + name
                + ")";
        if (shape instanceof Shape.Scalar scalar) {
            return switch (scalar) {
                case NUMBER -> "Text.number(" + text + ", 0, Integer.MAX_VALUE)";
                case BOOLEAN -> "params.isOn(" + name + ")";
                case STRING -> text;
            };
        }
        if (shape instanceof Shape.Keyword keyword) {
            return "Text.choice(%s, %s.values())".formatted(text, keyword.type());
        }
        if (shape instanceof Shape.Notation notation) {
            return "%s.parse(%s)".formatted(notation.type(), text);
        }
        if (shape instanceof Shape.OptionalOf optional) {
            return "params.has(%s) ? java.util.Optional.of(%s) : java.util.Optional.empty()"
                    .formatted(name, read(optional.value(), component));
        }
        throw new Unsupported(component, "A command's record holds only single values");
    }

    /** An expression that {@code Json} can write. Loops stand in for lambdas, each of which is a class in the download. */
    private String write(Shape shape, String value) {
        if (isWrittenAsItIs(shape)) {
            return value;
        }
        if (!writerNames.containsKey(shape)) {
            String name = "write" + writerNames.size();
            writerNames.put(shape, name);
            String writer = writer(shape, name);
            writers.append(writer);
        }
        return writerNames.get(shape) + "(" + value + ")";
    }

    private static boolean isWrittenAsItIs(Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            return isWrittenAsItIs(list.element());
        }
        if (shape instanceof Shape.OptionalOf optional) {
            return isWrittenAsItIs(optional.value());
        }
        return shape instanceof Shape.Scalar || shape instanceof Shape.Keyword || shape instanceof Shape.Notation;
    }

    private String writer(Shape shape, String name) {
        String result = "Json";
        String body;
        if (shape instanceof Shape.ListOf list) {
            result = "Object";
            body =
                    "var all = new java.util.ArrayList<Object>(); for (Object item : (java.util.List<?>) value) all.add(%s); return all;"
                            .formatted(write(list.element(), "item"));
        } else if (shape instanceof Shape.OptionalOf optional) {
            result = "Object";
            body = "Object item = ((java.util.Optional<?>) value).orElse(null); return item == null ? null : %s;"
                    .formatted(write(optional.value(), "item"));
        } else if (shape instanceof Shape.MapOf map) {
            body =
                    "Json all = new Json(); for (var entry : ((java.util.Map<?, ?>) value).entrySet()) all.put(entry.getKey().toString(), %s); return all;"
                            .formatted(write(map.value(), "entry.getValue()"));
        } else if (shape instanceof Shape.Union union) {
            body = union.members().stream().map(member -> member(union, member)).collect(joining())
                    + "throw new IllegalStateException();";
        } else {
            TypeElement record = ((Shape.Struct) shape).type();
            boolean tuple = record.getAnnotation(Tuple.class) != null;
            result = tuple ? "Object" : result;
            body = "var view = (%s) value; return %s;"
                    .formatted(record, tuple ? elements(record) : "new Json()" + fields(record, "view"));
        }
        return "\n    private static %s %s(Object value) {\n        %s\n    }\n".formatted(result, name, body);
    }

    private String member(Shape.Union union, TypeElement member) {
        String tag = ".put(\"%s\", \"%s\")".formatted(union.tag(), Command.keyword(member.getSimpleName()));
        return "if (value instanceof %s view) return new Json()%s%s;\n        "
                .formatted(member, union.needsTag(member) ? tag : "", fields(member, "view"));
    }

    private String elements(TypeElement record) {
        return record.getRecordComponents().stream()
                .map(component -> write(Shape.of(component.asType(), component), accessor("view", component)))
                .collect(joining(", ", "java.util.Arrays.asList(", ")"));
    }

    private String fields(TypeElement record, String owner) {
        StringBuilder puts = new StringBuilder();
        for (RecordComponentElement component : record.getRecordComponents()) {
            String value = accessor(owner, component);
            puts.append(
                    component.getAnnotation(Inline.class) != null
                            ? fields(Shape.element(component.asType()), value)
                            : "\n                .put(\"%s\", %s)"
                                    .formatted(
                                            component.getSimpleName(),
                                            write(Shape.of(component.asType(), component), value)));
        }
        return puts.toString();
    }

    private static String accessor(String owner, RecordComponentElement component) {
        return owner + "." + component.getSimpleName() + "()";
    }
}
