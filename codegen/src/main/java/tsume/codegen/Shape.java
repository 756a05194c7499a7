package tsume.codegen;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** What a Java type is on the bridge. */
sealed interface Shape {
    /** A {@code double} crosses as a whole number. */
    enum Scalar implements Shape {
        NUMBER,
        BOOLEAN,
        STRING
    }

    /** One of the engine's values, such as a cell, which crosses as the {@code toString} that it declares. */
    record Notation(TypeElement type) implements Shape {}

    /** An enum, whose {@code TOO_LARGE} crosses as {@code too-large}. */
    record Keyword(TypeElement type) implements Shape {}

    record ListOf(Shape element) implements Shape {}

    record OptionalOf(Shape value) implements Shape {}

    /** Its keys cross as text, and in the map's own order. */
    record MapOf(Shape value) implements Shape {}

    record Struct(TypeElement type) implements Shape {}

    /** A sealed interface of records. Each is tagged with its own name, unless it has a component named as the tag. */
    record Union(TypeElement type) implements Shape {
        String tag() {
            Tag tag = type.getAnnotation(Tag.class);
            return tag == null ? "type" : tag.value();
        }

        boolean needsTag(TypeElement member) {
            return member.getRecordComponents().stream()
                    .noneMatch(component -> component.getSimpleName().contentEquals(tag()));
        }

        List<TypeElement> members() {
            return type.getPermittedSubclasses().stream().map(Shape::element).toList();
        }
    }

    /** {@code place} is the declaration to blame. */
    static Shape of(TypeMirror mirror, Element place) {
        String name = mirror instanceof DeclaredType
                ? element(mirror).getQualifiedName().toString()
                : mirror.toString();
        return switch (name) {
            case "int", "double", "java.lang.Integer", "java.lang.Double" -> Scalar.NUMBER;
            case "boolean", "java.lang.Boolean" -> Scalar.BOOLEAN;
            case "java.lang.String" -> Scalar.STRING;
            case "java.util.List" -> new ListOf(lastArgument(mirror, place));
            case "java.util.Optional" -> new OptionalOf(lastArgument(mirror, place));
            case "java.util.Map" -> new MapOf(lastArgument(mirror, place));
            default -> {
                if (!name.startsWith("tsume.")) {
                    throw new Unsupported(place, name + " cannot cross the bridge");
                }
                yield ofOwn(element(mirror), place);
            }
        };
    }

    static TypeElement element(TypeMirror declared) {
        return (TypeElement) ((DeclaredType) declared).asElement();
    }

    private static Shape ofOwn(TypeElement type, Element place) {
        if (type.getKind() == ElementKind.ENUM) {
            return new Keyword(type);
        }
        if (type.getQualifiedName().toString().startsWith("tsume.engine.") && !isPlainRecord(type)) {
            return new Notation(type);
        }
        if (type.getKind() == ElementKind.RECORD) {
            return new Struct(type);
        }
        if (type.getModifiers().contains(Modifier.SEALED)) {
            return new Union(type);
        }
        throw new Unsupported(place, type + " must be a record, an enum or a sealed interface");
    }

    /** The {@code toString} that the compiler gives a record is final, which tells it from a notation of its own. */
    private static boolean isPlainRecord(TypeElement type) {
        return type.getKind() == ElementKind.RECORD
                && ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .filter(method -> method.getSimpleName().contentEquals("toString"))
                        .allMatch(method -> method.getModifiers().contains(Modifier.FINAL));
    }

    private static Shape lastArgument(TypeMirror generic, Element place) {
        List<? extends TypeMirror> arguments = ((DeclaredType) generic).getTypeArguments();
        return of(arguments.get(arguments.size() - 1), place);
    }
}
