package tsume.engine.trainer;

import tsume.engine.Params;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Evaluation;
import tsume.engine.twist.table.Tempo;

/** A standard other than the fewest turns to the goal. */
public sealed interface Grading permits Lesson, ByTime, ByCourse {
    Evaluation evaluate(Position start);

    /** Whether a turn that is not among the best ends the round. */
    default boolean isStrict() {
        return true;
    }

    /** Its parameters, as in a page address. They are stored with each attempt. */
    String query();

    /** The grading that has this {@link #query}. */
    static Grading parse(String query, PuzzleTables tables) {
        Params params = Params.parse(query);
        if (Exercise.isNamedBy(query)) {
            return ByCourse.parse(params, tables);
        }
        return isLesson(query) ? Lesson.parse(params, tables) : new ByTime(tables.fastest(Tempo.parse(params)));
    }

    static boolean isLesson(String query) {
        return query.startsWith("stages=");
    }

    private static ModeRules.Judging judgingOf(String query) {
        if (Exercise.isNamedBy(query)) {
            return ModeRules.Judging.AS_TAUGHT;
        }
        return isLesson(query) ? ModeRules.Judging.SHORTEN_STAGE : ModeRules.Judging.KEEP_TO_FASTEST;
    }

    /** A stored query is spelled afresh, so that an imported file cannot bring other text in with it. */
    static String respelled(String query, ModeRules.Judging judging, Puzzle puzzle) {
        Params params = Params.parse(query);
        return switch (judging) {
            case SHORTEN_STAGE -> LessonName.parse(params, puzzle).query();
            case KEEP_TO_FASTEST -> Tempo.parse(params).query();
            case AS_TAUGHT -> Exercise.parse(params, puzzle).query(puzzle);
            case AS_MISSED -> respelled(query, judgingOf(query), puzzle);
            case ANY_TURN, SHORTEN_DISTANCE -> throw new IllegalArgumentException("This mode has no grading");
        };
    }
}
