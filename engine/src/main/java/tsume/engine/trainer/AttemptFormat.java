package tsume.engine.trainer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;

/** An attempt as the fields of a stored entry. Every later release must read them. */
final class AttemptFormat {
    private static final int CATEGORY_FIELD = 2;
    private static final int FIELDS_BEFORE_RULING = 9;

    private final Puzzle puzzle;
    private final StoredNotation notation;

    /** Thousands of attempts share a few gradings, which are slow to check. */
    private final Map<String, String> gradings = new HashMap<>();

    AttemptFormat(Puzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        notation = new StoredNotation(puzzle, metric);
    }

    /** Sorts by time, and is the same on any device, so importing an attempt twice adds it once. */
    static String idOf(Attempt attempt) {
        return (long) attempt.finishedAt() + "-" + Integer.toHexString(Fields.hash(write(attempt)) & 0xffff);
    }

    static List<Object> write(Attempt attempt) {
        return List.of(
                attempt.finishedAt(),
                Text.keyword(attempt.mode()),
                attempt.category(),
                attempt.round(),
                attempt.start().pieces(),
                attempt.waypoint().map(Position::pieces).orElse(""),
                Text.join(" ", attempt.turns()),
                attempt.thinkingMillis(),
                attempt.turningMillis(),
                attempt.ruling().map(Ruling::grading).orElse(""),
                attempt.ruling().map(ruling -> Text.keyword(ruling.ending())).orElse(""),
                attempt.seed().map(Object::toString).orElse(""),
                attempt.practice() ? 1 : 0);
    }

    /** Version 1 has no seed and leaves out an absent ruling. Its category lists the positions that a link gave. */
    static void toVersion2(List<String> fields) {
        if (fields.size() == FIELDS_BEFORE_RULING) {
            fields.addAll(List.of("", ""));
        }
        boolean given =
                fields.size() > CATEGORY_FIELD && fields.get(CATEGORY_FIELD).indexOf(Position.BLANK) >= 0;
        fields.addAll(List.of("", given ? "1" : "0"));
    }

    Attempt read(Fields fields) {
        double finishedAt = fields.millis();
        Mode mode = Text.choice(fields.text(), Mode.values());
        return new Attempt(
                finishedAt,
                mode,
                fields.text(),
                fields.number(),
                notation.position(fields.text()),
                optional(fields).map(notation::position),
                notation.turns(fields.text()),
                fields.millis(),
                fields.millis(),
                ruling(fields, mode),
                optional(fields).map(Rng::parseSeed),
                Text.number(fields.text(), 0, 1) == 1);
    }

    private static Optional<String> optional(Fields fields) {
        return Optional.of(fields.text()).filter(text -> !text.isEmpty());
    }

    private Optional<Ruling> ruling(Fields fields, Mode mode) {
        String stored = fields.text();
        String ending = fields.text();
        if (stored.isEmpty() && ending.isEmpty() && !mode.hasGrading()) {
            return Optional.empty();
        }
        String grading = gradings.computeIfAbsent(mode + stored, key -> Grading.respelled(stored, mode, puzzle));
        return Optional.of(new Ruling(grading, Text.choice(ending, Ruling.Ending.values())));
    }
}
