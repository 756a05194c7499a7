package tsume.codegen;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a record that crosses outside a command's reply a TypeScript type, and a class {@code NAMEJson} to write it. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Exported {}
