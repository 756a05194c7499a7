package tsume.engine.twist.format;

import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/**
 * A line of a flat definition that is no rule, such as {@code colour G: #168544}.
 *
 * @param subject the piece or the language after the keyword, or empty
 * @param value the fields after the colon
 */
record OptionalLine(TypedLine typed, Keyword keyword, String subject, String value) {
    private static final int HEX_DIGITS = 6;

    enum Keyword {
        TITLE(true, "title en: Two rings"),
        DISCS(false, "discs: yes"),
        TILT(false, "tilt: 45"),
        SPACING(false, "spacing: 150 200"),
        COLOUR(true, "colour G: #168544"),
        SYMBOL(true, "symbol G: triangle"),
        ALIAS(true, "alias G: 緑 초"),
        WAYPOINT(false, "waypoint: AC/DB"),
        METHOD(false, "method: A,BC"),
        USUAL_METHOD(false, "usual method: A,BC"),
        COURSE(false, "course: 20"),
        KEYS(false, "keys: L' D, L F"),
        ORDER(false, "order: alphabetical"),
        STORED_AS(false, "stored as: wheel");

        private final boolean hasSubject;
        private final String example;

        Keyword(boolean hasSubject, String example) {
            this.hasSubject = hasSubject;
            this.example = example;
        }

        String word() {
            return Text.keyword(this).replace('-', ' ');
        }
    }

    /** Empty if the words before the colon are no keyword. */
    static Optional<OptionalLine> of(TypedLine typed, String key, String value) {
        List<String> words = Text.words(key);
        String first = words.get(0).equalsIgnoreCase("color") ? Keyword.COLOUR.word() : words.get(0);
        for (Keyword keyword : Keyword.values()) {
            if (keyword.word().equalsIgnoreCase(keyword.hasSubject ? first : key)) {
                String subject = keyword.hasSubject ? Text.join(" ", words.subList(1, words.size())) : "";
                return Optional.of(new OptionalLine(typed, keyword, subject, value));
            }
        }
        return Optional.empty();
    }

    /** On a line that gives a colour, takes away its {@code #}, which would otherwise start a comment. */
    static TypedLine withBareColour(TypedLine line) {
        String text = line.text();
        int mark = text.indexOf('#');
        boolean colour = mark > 0
                && Text.trimmed(text, " \t,;\"").regionMatches(true, 0, "colo", 0, 4)
                && isHexColour(text.substring(mark + 1, Math.min(text.length(), mark + 1 + HEX_DIGITS)));
        return colour ? new TypedLine(line.number(), text.substring(0, mark) + text.substring(mark + 1)) : line;
    }

    static boolean isHexColour(String digits) {
        return digits.length() == HEX_DIGITS
                && Text.trimmed(digits, "0123456789abcdefABCDEF").isEmpty();
    }

    List<String> words() {
        return Text.words(value, " \t,;");
    }

    String word() {
        require(words().size() == 1);
        return words().get(0);
    }

    void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new BadInput(Problem.DEFINITION_OPTION, typed.number(), keyword.word(), keyword.example);
        }
    }
}
