package tsume.engine.trainer;

import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;

/** A standard other than the fewest turns to the goal. Rounds that are graded by one are practice, and are not logged. */
public interface Grading {
    Guide guide(Position start);

    /** Its parameters in a page address, each after an ampersand. */
    String query();
}
