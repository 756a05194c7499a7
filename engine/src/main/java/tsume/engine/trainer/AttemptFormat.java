package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;

/** An attempt as the fields of a stored entry. Every later release must read them. */
final class AttemptFormat {
    private final Puzzle puzzle;
    private final Map<String, Turn> turnsByName = new HashMap<>();
    /** Thousands of attempts share a few gradings, which are slow to check. */
    private final Map<String, String> gradings = new HashMap<>();

    AttemptFormat(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        puzzle.turns(metric).forEach(turn -> turnsByName.put(turn.toString(), turn));
    }

    /** Sorts by time, and is the same on any device, so importing an attempt twice adds it once. */
    static String idOf(Attempt attempt) {
        return (long) attempt.finishedAt() + "-"
                + Integer.toHexString(Text.join("", write(attempt)).hashCode() & 0xffff);
    }

    static List<Object> write(Attempt attempt) {
        List<Object> fields = new ArrayList<>(List.of(
                attempt.finishedAt(),
                Text.keyword(attempt.mode()),
                attempt.category(),
                attempt.round(),
                attempt.start().pieces(),
                attempt.waypoint().map(Position::pieces).orElse(""),
                Text.join(" ", attempt.turns()),
                attempt.thinkingMillis(),
                attempt.turningMillis()));
        attempt.ruling().ifPresent(ruling -> fields.addAll(List.of(ruling.grading(), Text.keyword(ruling.ending()))));
        return fields;
    }

    Attempt read(Fields fields) {
        double finishedAt = fields.millis();
        Mode mode = Text.choice(fields.text(), Mode.values());
        return new Attempt(
                finishedAt,
                mode,
                fields.text(),
                fields.number(),
                position(fields.text()),
                Optional.of(fields.text()).filter(text -> !text.isEmpty()).map(this::position),
                turns(fields.text()),
                fields.millis(),
                fields.millis(),
                mode.hasGrading() ? Optional.of(ruling(fields, mode)) : Optional.empty());
    }

    /** Only as it is written: the reader of typed positions would make a long logbook slow to open. */
    private Position position(String pieces) {
        Position position = new Position(pieces);
        if (!position.rearranges(puzzle.goal())) {
            throw new IllegalArgumentException("Not a position");
        }
        return position;
    }

    private List<Turn> turns(String names) {
        List<Turn> turns = new ArrayList<>();
        for (String name : Text.words(names)) {
            Turn turn = turnsByName.get(name);
            if (turn == null) {
                throw new BadInput(Problem.BAD_MOVE, name);
            }
            turns.add(turn);
        }
        return turns;
    }

    private Ruling ruling(Fields fields, Mode mode) {
        String stored = fields.text();
        String grading = gradings.computeIfAbsent(mode + stored, key -> Ruling.respelled(stored, mode, puzzle));
        return new Ruling(grading, Text.choice(fields.text(), Ruling.Ending.values()));
    }
}
