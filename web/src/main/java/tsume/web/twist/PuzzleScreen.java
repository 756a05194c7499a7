package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.web.ReaderNote;

/** Opens the puzzle that the other screens work on. It keeps the tables of the usual puzzle and of one other. */
@Commands(value = "twist-puzzle", module = "twist")
public final class PuzzleScreen {
    /** Each is a button. */
    private static final int MAX_TURNS = 256;

    record Reading(List<ReaderNote> notes) {}

    record Catalogue(List<ReadyMade> cards) {}

    record ReadyMade(String name, Map<String, String> titles, boolean usual, String definition, PictureView picture) {
        static ReadyMade of(Puzzle puzzle) {
            boolean usual = puzzle.name().equals(OpenPuzzle.USUAL);
            return new ReadyMade(
                    puzzle.name(), puzzle.extras().titles(), usual, FlatFormat.write(puzzle), PictureView.of(puzzle));
        }
    }

    /** What was last asked for, so that each slice need not read the definition again. */
    private record Request(String text, Metric metric, String written, Notes notes, TableSearch search) {}

    private @Nullable OpenPuzzle usual;
    private @Nullable OpenPuzzle current;
    private @Nullable Request latest;

    /** Opens the {@code puzzle}, a definition or a ready-made name, a slice at a time. With none it opens the usual. */
    public PuzzleOpening open(Params params) {
        if (!params.has("puzzle")) {
            current = usual();
            return new PuzzleOpening.Opened(PuzzleView.of(current), "", "", List.of());
        }
        Request request = request(params);
        latest = request;
        return request.search().advance(found -> {
            current = found;
            boolean named = Puzzles.isName(request.text());
            String editable = named ? request.written() : request.text();
            String shortest = named ? request.text() : request.written();
            return new PuzzleOpening.Opened(
                    PuzzleView.of(found), editable, shortest, ReaderNote.allOf(request.notes()));
        });
    }

    /** The notes on a {@code puzzle}, or what stops it from opening. Neither needs a search. */
    public Reading read(Params params) {
        Notes notes = new Notes();
        parse(params, notes);
        return new Reading(ReaderNote.allOf(notes));
    }

    public Catalogue readyMade() {
        return new Catalogue(map(Puzzles.readyMade(), ReadyMade::of));
    }

    OpenPuzzle current() {
        return current == null ? usual() : current;
    }

    private OpenPuzzle usual() {
        if (usual == null) {
            usual = OpenPuzzle.usual();
        }
        return usual;
    }

    static Metric metric(Params params) {
        return Text.choice(params.get("metric", "quarter"), Metric.values());
    }

    static Puzzle parse(Params params, Notes notes) {
        String text = params.get("puzzle");
        Puzzle puzzle = Puzzles.isName(text) ? Puzzles.named(text) : FlatFormat.parse(text, notes);
        if (puzzle.turns(metric(params)).size() > MAX_TURNS) {
            throw new BadInput(Problem.TOO_MANY_BUTTONS, MAX_TURNS);
        }
        return puzzle;
    }

    private Request request(Params params) {
        String text = params.get("puzzle");
        Metric metric = metric(params);
        if (latest != null && latest.metric() == metric && latest.text().equals(text)) {
            return latest;
        }
        Notes notes = new Notes();
        Puzzle puzzle = parse(params, notes);
        String written = FlatFormat.write(puzzle);
        return latest != null && latest.metric() == metric && latest.written().equals(written)
                ? new Request(text, metric, written, notes, latest.search())
                : new Request(text, metric, written, notes, new TableSearch(puzzle, metric));
    }
}
