package tsume.lab.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;
import tsume.lab.Figures;

/** Rules in English, for titles and tables. */
public final class RuleWords {
    private RuleWords() {}

    /** Each way in which they differ from the standard ones. */
    public static List<String> of(Rules rules) {
        List<String> words = new ArrayList<>();
        if (rules.slides()) {
            words.add(rules.slide() == Slide.DOWN ? "gravity" : "slide " + Text.keyword(rules.slide()));
        }
        if (rules.bends() != Rules.STANDARD.bends()) {
            words.add(Figures.counted(rules.bends(), "bend"));
        }
        if (rules.border() == Border.CLOSED) {
            words.add("closed border");
        }
        if (!rules.matching().groups().isEmpty()) {
            words.add(Figures.counted(rules.matching().groups().size(), "group") + " of faces");
        }
        return words;
    }

    /** A board's rules and its walls, or {@code standard rules}. */
    public static String of(Board board) {
        List<String> words = of(board.rules());
        if (!board.walls().isEmpty()) {
            words.add(Figures.counted(board.walls().size(), "wall"));
        }
        return words.isEmpty() ? "standard rules" : String.join(", ", words);
    }
}
