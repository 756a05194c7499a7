package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;
import tsume.engine.twist.model.Position;

/** An attempt as the fields of a stored entry. Every later release must read them. */
final class AttemptFormat {
    private static final int OPTIONS_FIELD = 2;
    private static final int FIELDS_BEFORE_GRADE = 9;

    private final StoredNotation notation;

    private AttemptFormat(StoredNotation notation) {
        this.notation = notation;
    }

    static Format<Attempt> named(String name, StoredNotation notation) {
        return new Format<>(name, AttemptFormat::write, new AttemptFormat(notation)::read)
                .migrating(AttemptFormat::toVersion2);
    }

    /** Sorts by time, and is the same on any device, so importing an attempt twice adds it once. */
    static String idOf(Attempt attempt) {
        return (long) attempt.finishedAt() + "-" + Integer.toHexString(Fields.hash(write(attempt)) & 0xffff);
    }

    private static List<Object> write(Attempt attempt) {
        return List.of(
                attempt.finishedAt(),
                Text.keyword(attempt.mode()),
                attempt.options(),
                attempt.round(),
                attempt.start().pieces(),
                attempt.waypoint().map(Position::pieces).orElse(""),
                Text.join(" ", attempt.turns()),
                attempt.thinkingMillis(),
                attempt.turningMillis(),
                attempt.grade().map(Grade::grading).orElse(""),
                attempt.grade().map(grade -> Text.keyword(grade.ending())).orElse(""),
                attempt.seed().map(Object::toString).orElse(""),
                attempt.practice() ? 1 : 0);
    }

    /** Version 1 has no seed and leaves out an absent grade. Its options lists the positions that a link gave. */
    private static void toVersion2(List<String> fields) {
        if (fields.size() == FIELDS_BEFORE_GRADE) {
            fields.addAll(List.of("", ""));
        }
        boolean given =
                fields.size() > OPTIONS_FIELD && fields.get(OPTIONS_FIELD).indexOf(Position.BLANK) >= 0;
        fields.addAll(List.of("", given ? "1" : "0"));
    }

    private Attempt read(Fields fields) {
        double finishedAt = fields.millis();
        Mode.Id mode = Text.choice(fields.text(), Mode.Id.values());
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
                grade(fields, mode),
                optional(fields).map(Rng::parseSeed),
                Text.number(fields.text(), 0, 1) == 1);
    }

    private static Optional<String> optional(Fields fields) {
        return Optional.of(fields.text()).filter(text -> !text.isEmpty());
    }

    private Optional<Grade> grade(Fields fields, Mode.Id mode) {
        String stored = fields.text();
        String ending = fields.text();
        if (stored.isEmpty() && ending.isEmpty() && !mode.rules().needsGrading()) {
            return Optional.empty();
        }
        String grading = notation.grading(stored, mode.rules().judging());
        return Optional.of(new Grade(grading, Text.choice(ending, Grade.Ending.values())));
    }
}
