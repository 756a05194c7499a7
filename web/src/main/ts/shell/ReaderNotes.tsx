import type { ReaderNote } from "tsume-bridge";
import { translator } from "./language";
import messages from "./note.messages.json";
import "./reader-notes.css";

const t = translator(messages);

/** Says what was left out of a field's text, or how it was read. Keep it mounted, so that changes are spoken. */
export function ReaderNotes({ notes = [] }: { notes?: ReaderNote[] | undefined }) {
  return (
    <div class="reader-notes muted" aria-live="polite">
      {notes.map(({ key, details }, index) => (
        <p key={index} data-note={key}>
          {t(key, Object.fromEntries(details.entries()))}
        </p>
      ))}
    </div>
  );
}
