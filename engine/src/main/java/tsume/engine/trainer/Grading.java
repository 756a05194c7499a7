package tsume.engine.trainer;

import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;

/** A standard other than the fewest turns to the goal. Its mistakes stay out of the review queue. */
public sealed interface Grading permits Lesson, ByTime {
    Guide guide(Position start);

    /** Its parameters, as in a page address. They are stored with each attempt. */
    String query();
}
