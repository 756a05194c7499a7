package tsume.web;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Note;
import tsume.engine.Notes;

/** A reader's notes, as the {@code ReaderNotes} component takes them. */
public final class NotesView {
    private NotesView() {}

    public static List<Json> of(Notes notes) {
        List<Json> views = new ArrayList<>();
        for (Note note : notes.all()) {
            views.add(new Json().put("key", note.kind()).put("details", note.details()));
        }
        return views;
    }
}
