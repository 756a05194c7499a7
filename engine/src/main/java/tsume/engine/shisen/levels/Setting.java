package tsume.engine.shisen.levels;

import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/** A line of a level file such as {@code slide: left}. The line's text is what follows the colon. */
record Setting(String key, TypedLine line) {
    static final String PADDING = " \t,;";

    /** A line that does not start with one word and a colon has the empty key, and keeps all its text. */
    static Setting of(TypedLine line) {
        String text = Text.trimmed(line.text(), PADDING);
        // A spreadsheet quotes a cell that holds a comma. JSON closes its quote before the colon.
        if (text.startsWith("\"") && text.indexOf('"', 1) > text.indexOf(':')) {
            text = Text.trimmed(Text.join(",", line.fields()), PADDING);
        }
        int colon = Math.max(0, text.indexOf(':'));
        StringBuilder key = new StringBuilder(text.substring(0, colon).trim());
        for (int i = 0; i < key.length(); i++) {
            key.setCharAt(i, Character.toLowerCase(key.charAt(i)));
        }
        return key.length() > 2
                        && Text.words(key.toString(), "abcdefghijklmnopqrstuvwxyz")
                                .isEmpty()
                ? new Setting(
                        key.toString(), new TypedLine(line.number(), Text.trimmed(text.substring(colon + 1), PADDING)))
                : new Setting("", line);
    }

    /** Without a comment. A hash that comes first or last is a name. */
    String value() {
        int comment = line.text()
                .replace('\t', ' ')
                .replace(',', ' ')
                .replace(';', ' ')
                .indexOf(" # ");
        return Text.trimmed(comment < 0 ? line.text() : line.text().substring(0, comment), PADDING);
    }

    boolean isAnyOf(String keys) {
        return Text.words(keys, ", ").contains(key);
    }
}
