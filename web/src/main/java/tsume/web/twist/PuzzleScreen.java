package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;
import tsume.web.ReaderNote;

/** Opens the puzzle that the other screens work on. It keeps the tables of the usual puzzle and of one other. */
@Commands(value = "twist-puzzle", module = "twist")
public final class PuzzleScreen {
    record Reading(List<ReaderNote> notes) {}

    record Catalogue(List<ReadyMade> cards) {}

    record ReadyMade(String name, Map<String, String> titles, boolean usual, String definition, PictureView picture) {}

    /** What was last asked for, so that each slice need not read the definition again. */
    private record Request(String text, Metric metric, Puzzle puzzle, Notes notes, TableSearch search) {}

    private @Nullable OpenPuzzle usual;
    private @Nullable OpenPuzzle current;
    private @Nullable Request latest;

    /** Opens the {@code puzzle}, a definition or a ready-made name, a slice at a time. With none it opens the usual. */
    public PuzzleOpening open(Params params) {
        if (!params.has("puzzle")) {
            current = usual();
            return new PuzzleOpening.Opened(PuzzleView.of(current), "", "", List.of());
        }
        Request request = request(params.get("puzzle"), Text.choice(params.get("metric", "quarter"), Metric.values()));
        latest = request;
        Optional<PuzzleOpening> obstacle = request.search().advance();
        if (obstacle.isPresent()) {
            return obstacle.get();
        }
        current = request.search().found();
        String written = FlatFormat.write(request.puzzle());
        boolean named = Puzzles.isName(request.text());
        return new PuzzleOpening.Opened(
                PuzzleView.of(current),
                named ? written : request.text(),
                named ? request.text() : written,
                ReaderNote.allOf(request.notes()));
    }

    /** The notes on a {@code puzzle}, which need no search. */
    public Reading read(Params params) {
        Notes notes = new Notes();
        parse(params.get("puzzle"), notes);
        return new Reading(ReaderNote.allOf(notes));
    }

    public Catalogue readyMade() {
        List<ReadyMade> cards = new ArrayList<>();
        for (Puzzle puzzle : Puzzles.readyMade()) {
            cards.add(new ReadyMade(
                    puzzle.name(),
                    puzzle.extras().titles(),
                    puzzle.name().equals(OpenPuzzle.USUAL),
                    FlatFormat.write(puzzle),
                    PictureView.of(puzzle)));
        }
        return new Catalogue(cards);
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

    private static Puzzle parse(String text, Notes notes) {
        return Puzzles.isName(text) ? Puzzles.named(text) : FlatFormat.parse(text, notes);
    }

    private Request request(String text, Metric metric) {
        Request sameMetric = latest != null && latest.metric() == metric ? latest : null;
        if (sameMetric != null && sameMetric.text().equals(text)) {
            return sameMetric;
        }
        Notes notes = new Notes();
        Puzzle puzzle = parse(text, notes);
        boolean samePuzzle =
                sameMetric != null && FlatFormat.write(puzzle).equals(FlatFormat.write(sameMetric.puzzle()));
        TableSearch search = sameMetric != null && samePuzzle ? sameMetric.search() : new TableSearch(puzzle, metric);
        return new Request(text, metric, puzzle, notes, search);
    }
}
