package tsume.cli.text;

import org.jline.utils.AttributedString;

/** Pads text by the terminal columns that it takes: two for each kanji, Hangul syllable or emoji. */
final class Columns {
    private Columns() {}

    static int width(String text) {
        return new AttributedString(text).columnLength();
    }

    static String alignLeft(String text, int width) {
        return text + padding(text, width, " ");
    }

    static String alignRight(String text, int width) {
        return padding(text, width, " ") + text;
    }

    static String padding(String text, int width, String fill) {
        return fill.repeat(Math.max(0, width - width(text)));
    }
}
