package tsume.engine.trainer;

import java.util.List;
import tsume.engine.store.Format;
import tsume.engine.store.Store;

/** A runner's attempts at one puzzle. Each is an entry of its own, so tabs and imports merge without conflict. */
public final class Logbook {
    private final Store store;
    private final Format<Attempt> format;

    public Logbook(Store store, Course course) {
        this.store = store;
        format = Attempt.format(course.puzzle(), course.distances().metric());
    }

    /** Oldest first. */
    public List<Attempt> attempts() {
        List<Attempt> attempts = store.all(format);
        attempts.sort((a, b) -> Double.compare(a.finishedAt(), b.finishedAt()));
        return attempts;
    }

    void add(Attempt attempt) {
        store.put(format, AttemptFormat.idOf(attempt), attempt);
    }
}
