package tsume.engine;

import java.util.ArrayList;
import java.util.List;

/** Collects a reader's notes, for whoever called it to show to the person who wrote the text. */
public final class Notes {
    private static final int MOST_KEPT = 20;

    private final List<Note> kept = new ArrayList<>();
    private int more;

    /** A note that is already there is not repeated. */
    public void add(Note.Kind kind, Object... details) {
        Note note = new Note(kind, BadInput.quotable(details));
        if (kept.contains(note)) {
            return;
        }
        if (kept.size() < MOST_KEPT) {
            kept.add(note);
        } else {
            more++;
        }
    }

    public List<Note> all() {
        List<Note> all = new ArrayList<>(kept);
        if (more > 0) {
            all.add(new Note(Note.Kind.MORE, BadInput.quotable(more)));
        }
        return all;
    }
}
