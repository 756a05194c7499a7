package tsume.codegen;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes each public method of a screen a command that TypeScript can send: {@code restartCost} is {@code restart-cost}.
 * A command takes records, or the {@code Params} of a page address, and returns a record or nothing. The build writes
 * the class {@code NAMECommands}, which serves them as JSON.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Commands {
    /** The name that TypeScript knows the screen by. */
    String value();

    /** The TeaVM module that serves it. */
    String module() default "engine";
}
