package tsume.engine.trainer;

import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** Where a runner went wrong, and the turn that they played there, unless they gave up. */
public record Mistake(Position position, Optional<Turn> played) {}
