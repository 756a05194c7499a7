package tsume.lab.diagram;

import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;

/** The atlas as one picture: a row of diagrams for each case, each with a shortest solution. */
public final class AtlasSheet {
    private static final int LEAST_COLUMNS = 4;

    private AtlasSheet() {}

    public static String svg(Distances distances, String title, List<List<Position>> cases) {
        int columns = cases.stream().mapToInt(List::size).reduce(LEAST_COLUMNS, Math::max);
        DiagramPage page = new DiagramPage(distances.puzzle(), title, columns, cases.size(), 0);
        for (List<Position> members : cases) {
            members.forEach(position -> page.addDiagram(position, distances.solve(position)));
            page.endRow();
        }
        return page.finish();
    }
}
