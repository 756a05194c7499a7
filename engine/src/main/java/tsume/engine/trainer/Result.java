package tsume.engine.trainer;

import java.util.Optional;

/** How a finished attempt went. */
record Result(boolean won, Optional<Mistake> mistake) {
    boolean isClean() {
        return won && mistake.isEmpty();
    }
}
