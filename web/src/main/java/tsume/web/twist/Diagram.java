package tsume.web.twist;

import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.model.Turn;

/** A position with a solution. Only a puzzle that is drawn as discs has room for an arrow for each turn. */
record Diagram(String position, List<Turn> moves, List<NumberedArrow> arrows) {
    record NumberedArrow(@Inline Circle circle, Turn move, int number) {}
}
