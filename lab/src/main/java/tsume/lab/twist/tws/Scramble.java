package tsume.lab.twist.tws;

import org.jspecify.annotations.Nullable;
import tsume.lab.twist.State;

/** A position to solve, with the name that its file gave it. */
public record Scramble(@Nullable String name, State state) {}
