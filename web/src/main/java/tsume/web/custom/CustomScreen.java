package tsume.web.custom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.FlatFormat;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;
import tsume.web.Json;
import tsume.web.NotesView;
import tsume.web.Screen;

/**
 * The solver, the atlas and sudden death for a pasted puzzle. Every command names the {@code puzzle} and the {@code
 * metric}, so the only state is the last search. Until that is over, every command takes it a little further and
 * answers with how far it is. Only {@code read}, which gives the notes on a definition, needs no search.
 */
public final class CustomScreen implements Screen {
    private String searched = "";
    private @Nullable PastedPuzzle pasted;

    @Override
    public Json handle(String command, Params params) {
        Notes onPuzzle = new Notes();
        Puzzle puzzle = FlatFormat.parse(params.get("puzzle"), onPuzzle);
        if (command.equals("read")) {
            return new Json().put("notes", NotesView.of(onPuzzle));
        }
        Metric metric = Text.choice(params.get("metric", "quarter"), Metric.values());
        String key = metric + FlatFormat.write(puzzle);
        if (pasted == null || !key.equals(searched)) {
            pasted = new PastedPuzzle(puzzle, metric);
            searched = key;
        }
        Optional<Json> obstacle = pasted.obstacle();
        if (obstacle.isPresent()) {
            return obstacle.get();
        }
        Distances graph = pasted.graph();
        Notes onPosition = new Notes();
        return switch (command) {
            case "open" -> PuzzleView.of(graph).put("metric", metric).put("notes", NotesView.of(onPuzzle));
            case "solve" -> solve(graph, start(graph, params, onPosition)).put("notes", NotesView.of(onPosition));
            case "atlas" -> pasted.atlas().page(params);
            case "play" -> play(graph, start(graph, params, onPosition), Text.words(params.get("moves")), metric);
            default -> throw Screen.unknown(command);
        };
    }

    /** The {@code position}, or else the one that the {@code seed} draws, at a {@code depth} or from all unsolved. */
    private static Position start(Distances graph, Params params, Notes notes) {
        if (params.has("position")) {
            return graph.puzzle().parsePosition(params.get("position"), notes);
        }
        Rng rng = new Rng(Rng.parseSeed(params.get("seed")), 0);
        if (params.has("depth")) {
            int depth = Text.number(params.get("depth"), 0, graph.greatest());
            return graph.draw(distance -> distance == depth, rng);
        }
        return graph.draw(distance -> distance > 0 || graph.size() == 1, rng);
    }

    private static Json solve(Distances graph, Position start) {
        Json view = PuzzleView.position(graph.puzzle(), start);
        if (graph.numberOf(start) < 0) {
            return view.put("solvable", false).put("moves", List.of()).put("steps", List.of());
        }
        Guide guide = graph.guide(start);
        return view.put("solvable", true)
                .put("moves", guide.route())
                .putEach(
                        "steps",
                        guide.steps(),
                        step -> PuzzleView.position(graph.puzzle(), step.position())
                                .put("best", step.best()));
    }

    /** Grades the moves in order. Those after a win or a loss count for nothing. */
    private static Json play(Distances graph, Position start, List<String> moves, Metric metric) {
        Json view = new Json().put("start", PuzzleView.position(graph.puzzle(), start));
        if (graph.numberOf(start) < 0) {
            return view.put("status", "unsolvable");
        }
        Guide guide = graph.guide(start);
        view.put("optimum", guide.left());
        List<Turn> sound = new ArrayList<>();
        String status = "playing";
        for (int i = 0; i < moves.size() && guide.left() > 0 && status.equals("playing"); i++) {
            Turn turn = graph.puzzle().parseTurn(moves.get(i), metric);
            if (guide.leftVia(turn) == guide.left()) {
                sound.add(turn);
                guide = guide.after(turn);
            } else {
                status = "lost";
                view.put("mistake", mistake(guide, turn));
            }
        }
        return view.put("status", guide.left() == 0 ? "won" : status)
                .put("now", PuzzleView.position(graph.puzzle(), guide.position()))
                .put("moves", sound);
    }

    private static Json mistake(Guide guide, Turn played) {
        return new Json()
                .put("played", played)
                .put("from", guide.left())
                .put("to", guide.after(played).left())
                .put("best", guide.best())
                .put("solution", guide.route());
    }
}
