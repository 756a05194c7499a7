package tsume.web.custom;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Symmetries;
import tsume.web.Json;

/** A pasted puzzle's positions at one distance, by symmetry class, a page at a time. */
final class Atlas {
    private static final int MOST_DIAGRAMS_A_PAGE = 48;

    private final Distances graph;
    private final Symmetries symmetries;
    /** The number of each case's first position, at the distance that was last asked for. */
    private List<List<Position>> leaders = new ArrayList<>();

    private int sortedDepth = -1;

    Atlas(Distances graph, Metric metric) {
        this.graph = graph;
        symmetries = new Symmetries(graph.puzzle(), metric);
    }

    /** From {@code depth} and {@code page}. */
    Json page(Params params) {
        int depth = Text.number(params.get("depth", Integer.toString(graph.greatest())), 0, graph.greatest());
        if (depth != sortedDepth) {
            leaders = graph.casesAt(depth);
sortedDepth = depth;
        }
        int casesAPage = MOST_DIAGRAMS_A_PAGE / symmetries.count();
        int pages = (leaders.size() + casesAPage - 1) / casesAPage;
        int page = Text.number(params.get("page", "1"), 1, pages);
        List<Json> cases = new ArrayList<>();
        for (int i = (page - 1) * casesAPage; i < Math.min(page * casesAPage, leaders.size()); i++) {
            cases.add(new Json()
                    .put("number", i + 1)
                    .putEach("diagrams", leaders.get(i), this::diagram));
        }
        return new Json()
                .put("depth", depth)
                .put("page", page)
                .put("pages", pages)
                .put("symmetric", symmetries.count() > 1)
                .put("caseCount", leaders.size())
                .put("cases", cases);
    }

    private Json diagram(Position position) {
        return PuzzleView.position(graph.puzzle(), position)
                .put("moves", graph.guide(position).route());
    }
}
