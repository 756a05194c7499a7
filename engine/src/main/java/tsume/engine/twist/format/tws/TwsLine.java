package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.format.TypedTurns;

/** The words of one line that holds any. Number 0 is text from the command line. */
record TwsLine(int number, List<String> words) {
    /** Whoever reads the text has limited its length. */
    static List<TwsLine> of(String text, Notes notes) {
        List<TwsLine> lines = new ArrayList<>();
        List<TypedLine> typed = TypedLine.allOf(text, text.length());
        TypedLine.noteComments(typed, TypedLine::hasComment, notes);
        for (TypedLine line : typed) {
            // No name holds a comma, so "R, U" in one cell is two moves.
            List<String> words = Text.words(String.join(" ", line.uncommentedFields()), " \t,;");
            if (!words.isEmpty()) {
                lines.add(new TwsLine(line.number(), words));
            }
        }
        return lines;
    }

    /** Where {@code //} starts a comment too. */
    static List<TwsLine> ofScrambles(String text, Notes notes) {
        return TypedTurns.uncommented(text, notes).stream()
                .map(line -> new TwsLine(line.number(), Text.words(line.text())))
                .toList();
    }

    /** Leaves out a title: whatever stands above the first line with a keyword, if that line can open a file. */
    static List<TwsLine> withoutTitle(List<TwsLine> lines, Set<String> keywords, Set<String> openers, Notes notes) {
        for (int i = 0; i < lines.size(); i++) {
            if (keywords.contains(lines.get(i).keyword())) {
                return openers.contains(lines.get(i).keyword()) ? below(i, lines, notes) : lines;
            }
        }
        return lines;
    }

    static List<TwsLine> below(int titles, List<TwsLine> lines, Notes notes) {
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
            boolean few = words.size() < Text.words(pattern).size();
            throw fault(few ? TwsProblem.TOO_FEW_WORDS : TwsProblem.TOO_MANY_WORDS, String.join(" ", words), pattern);
        }
    }

    int number(int index, int least, int most) {
        int value = Text.digits(words.get(index));
        if (value < least || value > most) {
            throw fault(TwsProblem.BAD_NUMBER, words.get(index), least, most);
        }
        return value;
    }

    BadTws fault(TwsProblem problem, Object... details) {
        return new BadTws(number, problem, details);
    }
}
