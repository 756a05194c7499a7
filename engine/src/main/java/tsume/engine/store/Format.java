package tsume.engine.store;

import java.util.List;
import java.util.function.Function;

/**
 * How one kind of stored thing becomes a row of fields, and back.
 *
 * @param name part of each entry's key, so it must never change
 * @param read checks the fields, and throws {@link IllegalArgumentException} if they make no sense
 */
public record Format<T>(String name, Function<T, List<Object>> write, Function<Fields, T> read) {}
