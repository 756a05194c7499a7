package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.twist.model.Position;

/** One stage of a method, case by case, or the whole of it. */
record LessonMode(List<Integer> depths, Lesson lesson) implements Mode {
    static final ModeRules RULES = ModeRules.of(LessonMode::parse, ModeRules.Judging.SHORTEN_STAGE)
            .offeredIf(tables -> tables.puzzle().extras().usualMethod().isPresent())
            .ranked(ModeRules.Scoring.WINS_IN_A_ROW, "depth")
            .countedAs(Statistics.Kind.LESSON);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new LessonMode(Options.depths(params, tables), Lesson.parse(params, tables));
    }

    @Override
    public Id id() {
        return Id.LESSON;
    }

    @Override
    public Position draw(Dealer dealer) {
        return lesson.stage() == Lesson.WHOLE
                ? dealer.atOneOf(depths)
                : lesson.filledIn(dealer.oneOf(dealer.inLaps(lesson.cases())), dealer.between(0, dealer.greatest()));
    }

    @Override
    public Optional<Grading> grading() {
        return Optional.of(lesson);
    }

    @Override
    public boolean flowsOn() {
        return true;
    }

    @Override
    public boolean offersHints() {
        return true;
    }
}
