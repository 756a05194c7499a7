package tsume.codegen;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a record that no command returns a TypeScript type, and a class {@code NAMEJson} that writes it. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Exported {}
