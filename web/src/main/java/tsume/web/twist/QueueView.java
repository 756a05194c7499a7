package tsume.web.twist;

import java.util.Optional;
import tsume.engine.trainer.ReviewQueue;

/** How the review queue stands. */
record QueueView(int size, int due, Optional<Double> earliestDue) {
    static QueueView of(ReviewQueue queue, double now) {
        return new QueueView(queue.size(), queue.due(now).size(), queue.earliestDue());
    }
}
