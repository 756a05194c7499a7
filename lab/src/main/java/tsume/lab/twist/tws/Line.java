package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;
import tsume.lab.twist.Unusable;

/** The words of one line that holds any. Number 0 is text from the command line. */
record Line(int number, List<String> words) {
    /** Whoever reads the text has limited its length. */
    static List<Line> of(String text, Notes notes) {
        List<Line> lines = new ArrayList<>();
        List<TypedLine> typed = TypedLine.allOf(text, text.length());
        TypedLine.noteComments(typed, TypedLine::hasComment, notes);
        for (TypedLine line : typed) {
            // No name holds a comma, so "R, U" in one cell is two moves.
            List<String> words = Text.words(String.join(" ", line.uncommentedFields()), " \t,;");
            if (!words.isEmpty()) {
                lines.add(new Line(line.number(), words));
            }
        }
        return lines;
    }

    /** Leaves out a title: whatever stands above the first line with a keyword, if that line can open a file. */
    static List<Line> withoutTitle(List<Line> lines, Set<String> keywords, Set<String> openers, Notes notes) {
        for (int i = 0; i < lines.size(); i++) {
            if (keywords.contains(lines.get(i).keyword())) {
                return openers.contains(lines.get(i).keyword()) ? below(i, lines, notes) : lines;
            }
        }
        return lines;
    }

    static List<Line> below(int titles, List<Line> lines, Notes notes) {
        lines.subList(0, titles).forEach(title -> title.typed().noteAsTitle(notes));
        return lines.subList(titles, lines.size());
    }

    TypedLine typed() {
        return new TypedLine(number, String.join(" ", words));
    }

    String first() {
        return words.get(0);
    }

    String keyword() {
        return first().toLowerCase(Locale.ROOT);
    }

    List<String> rest() {
        return words.subList(1, words.size());
    }

    /** Checks the number of words against a pattern such as {@code Move NAME}. */
    void expect(String pattern) {
        if (words.size() != Text.words(pattern).size()) {
            throw fault(Unusable.quote(String.join(" ", words)) + " has "
                    + (words.size() < Text.words(pattern).size() ? "too few" : "too many") + " words; write '" + pattern
                    + "'");
        }
    }

    int number(int index, int least, int most) {
        int value = Text.digits(words.get(index));
        if (value < least || value > most) {
            throw fault(Unusable.quote(words.get(index)) + " is not allowed; use a whole number from " + least + " to "
                    + most);
        }
        return value;
    }

    Unusable fault(String reason) {
        return new Unusable(number == 0 ? reason : "line " + number + ": " + reason);
    }
}
