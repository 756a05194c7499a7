package tsume.codegen;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** One public method of a screen. */
record Command(ExecutableElement method) {
    static List<Command> allOf(TypeElement screen) {
        return ElementFilter.methodsIn(screen.getEnclosedElements()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.PUBLIC))
                .filter(method -> !method.getModifiers().contains(Modifier.STATIC))
                .map(Command::new)
                .toList();
    }

    /** {@code restartCost}, {@code TooLarge} and {@code TOO_LARGE} all become lower case with hyphens. */
    static String keyword(CharSequence javaName) {
        return javaName.toString()
                .replaceAll("([a-z0-9])([A-Z])", "$1-$2")
                .replace('_', '-')
                .toLowerCase(Locale.ROOT);
    }

    /** Empty for the {@code Params} of an address, which hold whatever the user typed. */
    static Optional<TypeElement> recordOf(VariableElement parameter) {
        if (parameter.asType().toString().equals("tsume.engine.Params")) {
            return Optional.empty();
        }
        if (Shape.of(parameter.asType(), parameter) instanceof Shape.Struct struct) {
            return Optional.of(struct.type());
        }
        throw new Unsupported(parameter, "A command takes records or Params");
    }

    String name() {
        return keyword(method.getSimpleName());
    }

    /** Empty for a command that returns nothing. */
    Optional<Shape> view() {
        if (method.getReturnType().getKind() == TypeKind.VOID) {
            return Optional.empty();
        }
        Shape view = Shape.of(method.getReturnType(), method);
        if (view instanceof Shape.Struct || view instanceof Shape.Union || view instanceof Shape.MapOf) {
            return Optional.of(view);
        }
        throw new Unsupported(method, "A command returns a record, a sealed interface, a map or nothing");
    }
}
