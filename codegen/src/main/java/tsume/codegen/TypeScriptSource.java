package tsume.codegen;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/** Writes the types of every screen's commands and views. A nested type is named after its outer ones too. */
final class TypeScriptSource {
    private final Map<String, TypeElement> named = new HashMap<>();
    private final Map<String, String> declarations = new TreeMap<>();

    private TypeScriptSource() {}

    static String of(List<TypeElement> screens, List<TypeElement> exported) {
        TypeScriptSource source = new TypeScriptSource();
        exported.forEach(record -> source.type(new Shape.Struct(record)));
        StringBuilder modules = new StringBuilder();
        screens.stream()
                .collect(groupingBy(
                        screen -> screen.getAnnotation(Commands.class).module(), TreeMap::new, toList()))
                .forEach((module, served) -> modules.append(served.stream()
                        .map(source::screen)
                        .sorted()
                        .collect(joining("", "  \"" + module + "\": {\n", "  };\n"))));
        return "// Generated from the Java screens. Change them, not this file.\n\nexport interface Modules {\n"
                + modules + "}\n\n" + String.join("\n", source.declarations.values());
    }

    private String screen(TypeElement screen) {
        return Command.allOf(screen).stream()
                .map(command -> "      \"%s\": { params: %s; view: %s };\n"
                        .formatted(
                                command.name(),
                                params(command),
                                command.view().map(this::type).orElse("unknown")))
                .collect(joining(
                        "", "    \"" + screen.getAnnotation(Commands.class).value() + "\": {\n", "    };\n"));
    }

    private String params(Command command) {
        List<String> parts = command.method().getParameters().stream()
                .map(parameter -> Command.recordOf(parameter)
                        .map(record -> record.getRecordComponents().stream()
                                .map(this::parameter)
                                .collect(joining("; ", "{ ", " }")))
                        .orElse("Record<string, string | number | boolean | null | undefined>"))
                .toList();
        return parts.isEmpty() ? "Record<string, never>" : String.join(" & ", parts);
    }

    private String parameter(RecordComponentElement component) {
        Shape shape = Shape.of(component.asType(), component);
        return component.getSimpleName() + (shape instanceof Shape.OptionalOf ? "?: " : ": ") + type(shape);
    }

    private String type(Shape shape) {
        if (shape instanceof Shape.Scalar scalar) {
            return scalar.name().toLowerCase(Locale.ROOT);
        }
        if (shape instanceof Shape.ListOf list) {
            String element = type(list.element());
            return (list.element() instanceof Shape.OptionalOf ? "(" + element + ")" : element) + "[]";
        }
        if (shape instanceof Shape.OptionalOf optional) {
            return type(optional.value()) + " | null";
        }
        if (shape instanceof Shape.MapOf map) {
            return "Partial<Record<string, " + type(map.value()) + ">>";
        }
        if (shape instanceof Shape.Keyword keyword) {
            return declare(keyword.type(), () -> keywords(keyword.type()));
        }
        if (shape instanceof Shape.Struct struct) {
            return declare(struct.type(), () -> struct(struct.type()));
        }
        if (shape instanceof Shape.Union union) {
            return declare(
                    union.type(),
                    () -> union.members().stream()
                            .map(member -> "\n  | " + member(union, member))
                            .collect(joining()));
        }
        return "string";
    }

    private String member(Shape.Union union, TypeElement member) {
        String fields = type(new Shape.Struct(member));
        return union.needsTag(member)
                ? "({ %s: \"%s\" } & %s)".formatted(union.tag(), Command.keyword(member.getSimpleName()), fields)
                : fields;
    }

    private String struct(TypeElement record) {
        List<String> inlined = new ArrayList<>();
        List<String> fields = new ArrayList<>();
        for (RecordComponentElement component : record.getRecordComponents()) {
            String type = type(Shape.of(component.asType(), component));
            if (component.getAnnotation(Inline.class) != null) {
                inlined.add(type + " & ");
            } else {
                fields.add(component.getSimpleName() + ": " + type);
            }
        }
        return record.getAnnotation(Tuple.class) != null
                ? "[" + String.join(", ", fields) + "]"
                : fields.stream()
                        .map(field -> "  " + field + ";\n")
                        .collect(joining("", String.join("", inlined) + "{\n", "}"));
    }

    private static String keywords(TypeElement type) {
        return type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> "\"" + Command.keyword(constant.getSimpleName()) + "\"")
                .collect(joining(" | "));
    }

    private String declare(TypeElement type, Supplier<String> definition) {
        String name = nameOf(type);
        TypeElement earlier = named.putIfAbsent(name, type);
        if (earlier == null) {
            String declaration = "export type " + name + " = " + definition.get() + ";\n";
            declarations.put(name, declaration);
        } else if (!earlier.equals(type)) {
            throw new Unsupported(type, type + " and " + earlier + " would both be " + name + " in TypeScript");
        }
        return name;
    }

    private static String nameOf(TypeElement type) {
        return (type.getEnclosingElement() instanceof TypeElement outer ? nameOf(outer) : "") + type.getSimpleName();
    }
}
