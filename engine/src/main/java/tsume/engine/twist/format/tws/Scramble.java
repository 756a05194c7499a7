package tsume.engine.twist.format.tws;

import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Position;

/** A position to solve, with the name that its file gave it. */
public record Scramble(@Nullable String name, Position position) {}
