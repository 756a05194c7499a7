package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tsume.engine.Text;
import tsume.lab.twist.Unusable;

/** The words of one line that holds any. Number 0 is text from the command line. */
record Line(int number, List<String> words) {
    /** Commas, semicolons and quotes are what a spreadsheet adds. */
    static List<Line> of(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line : Text.split(Text.plain(text).replace("\r\n", "\n"), "\r\n")) {
            number++;
            List<String> words = new ArrayList<>();
            for (String word : Text.split(line, " \t\f,;\"\u200B")) {
                if (word.startsWith("#")) {
                    break;
                }
                if (!word.isEmpty()) {
                    words.add(word);
                }
            }
            if (!words.isEmpty()) {
                lines.add(new Line(number, words));
            }
        }
        return lines;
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
