package tsume.web.twist;

import java.util.List;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.picture.Layout;

/** A position with a solution. Only a puzzle that is drawn as discs has room for an arrow for each turn. */
record Diagram(String position, List<Turn> moves, List<Layout.Arrow> arrows) {}
