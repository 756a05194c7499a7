package tsume.codegen;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Writes a record as an array of its components. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Tuple {}
