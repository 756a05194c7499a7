package tsume.web.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.PositionGraph;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;
import tsume.web.Json;
import tsume.web.Screen;

/**
 * The solver, the atlas and sudden death for a pasted puzzle. Every command names the {@code puzzle} and the {@code
 * metric}, so the only state is the last table, which spares a second search.
 */
public final class CustomScreen implements Screen {
    static final int MAX_POSITIONS = 1_000_000;
    static final int ATLAS_PAGE = 24;

    private String searched = "";
    private Optional<PositionGraph> table = Optional.empty();

    @Override
    public Json handle(String command, Params params) {
        Puzzle puzzle = FlatFormat.parse(params.get("puzzle"));
        Metric metric = Text.choice(params.get("metric", "quarter"), Metric.values());
        String key = metric + FlatFormat.write(puzzle);
        if (!key.equals(searched)) {
            // Frees the old table before the new one grows.
            table = Optional.empty();
            table = PositionGraph.search(puzzle, metric, MAX_POSITIONS);
            searched = key;
        }
        if (table.isEmpty()) {
            return new Json().put("tooLarge", MAX_POSITIONS);
        }
        PositionGraph graph = table.get();
        return switch (command) {
            case "open" -> PuzzleView.of(graph).put("metric", metric);
            case "solve" -> solve(graph, start(graph, params));
            case "atlas" -> atlas(graph, params);
            case "play" -> play(graph, start(graph, params), moves(params, puzzle, metric));
            default -> throw Screen.unknown(command);
        };
    }

    /** The {@code position}, or else the one that the {@code seed} draws, at a {@code depth} or from all unsolved. */
    private static Position start(PositionGraph graph, Params params) {
        if (params.has("position")) {
            return graph.puzzle().parsePosition(params.get("position"));
        }
        Rng rng = new Rng(Rng.parseSeed(params.get("seed")), 0);
        if (params.has("depth")) {
            int depth = Text.number(params.get("depth"), 0, graph.greatest());
            return graph.at(graph.firstAt(depth) + rng.below(graph.countAt(depth)));
        }
        return graph.at(graph.size() == 1 ? 0 : 1 + rng.below(graph.size() - 1));
    }

    private static List<Turn> moves(Params params, Puzzle puzzle, Metric metric) {
        List<Turn> moves = new ArrayList<>();
        Text.words(params.get("moves")).forEach(move -> moves.add(puzzle.parseTurn(move, metric)));
        return moves;
    }

    private static Json solve(PositionGraph graph, Position start) {
        Json view = PuzzleView.position(graph.puzzle(), start);
        if (graph.numberOf(start) < 0) {
            return view.put("solvable", false).put("moves", List.of()).put("steps", List.of());
        }
        List<Turn> route = graph.guide(start).route();
        List<Json> steps = new ArrayList<>();
        for (int done = 0; done <= route.size(); done++) {
            Position position = start.after(route.subList(0, done));
            steps.add(PuzzleView.position(graph.puzzle(), position)
                    .put("best", graph.guide(position).best()));
        }
        return view.put("solvable", true).put("moves", route).put("steps", steps);
    }

    private static Json atlas(PositionGraph graph, Params params) {
        int depth = Text.number(params.get("depth", Integer.toString(graph.greatest())), 0, graph.greatest());
        int pages = (graph.countAt(depth) + ATLAS_PAGE - 1) / ATLAS_PAGE;
        int page = Text.number(params.get("page", "1"), 1, pages);
        List<Json> diagrams = new ArrayList<>();
        for (int i = (page - 1) * ATLAS_PAGE; i < Math.min(page * ATLAS_PAGE, graph.countAt(depth)); i++) {
            Position position = graph.at(graph.firstAt(depth) + i);
            diagrams.add(PuzzleView.position(graph.puzzle(), position)
                    .put("moves", graph.guide(position).route()));
        }
        return new Json()
                .put("depth", depth)
                .put("page", page)
                .put("pages", pages)
                .put("diagrams", diagrams);
    }

    /** Grades the moves in order. Those after a win or a loss count for nothing. */
    private static Json play(PositionGraph graph, Position start, List<Turn> moves) {
        Json view = new Json().put("start", PuzzleView.position(graph.puzzle(), start));
        if (graph.numberOf(start) < 0) {
            return view.put("status", "unsolvable");
        }
        Guide guide = graph.guide(start);
        view.put("optimum", guide.left());
        int played = 0;
        while (played < moves.size() && guide.left() > 0 && guide.best().contains(moves.get(played))) {
            guide = guide.after(moves.get(played++));
        }
        view.put("now", PuzzleView.position(graph.puzzle(), guide.position())).put("moves", moves.subList(0, played));
        if (guide.left() == 0 || played == moves.size()) {
            return view.put("status", guide.left() == 0 ? "won" : "playing");
        }
        return view.put("status", "lost")
                .put(
                        "mistake",
                        new Json()
                                .put("played", moves.get(played))
                                .put("from", guide.left())
                                .put("to", guide.after(moves.get(played)).left())
                                .put("best", guide.best())
                                .put("solution", guide.route()));
    }
}
