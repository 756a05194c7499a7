package tsume.web;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Note;
import tsume.engine.Notes;

/** What a reader left out of a field's text, or how it read it. */
public record ReaderNote(Note.Kind key, List<String> details) {
    public static List<ReaderNote> allOf(Notes notes) {
        List<ReaderNote> views = new ArrayList<>();
        for (Note note : notes.all()) {
            views.add(new ReaderNote(note.kind(), note.details()));
        }
        return views;
    }
}
