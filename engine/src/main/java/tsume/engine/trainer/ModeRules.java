package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import tsume.engine.Params;

/**
 * What holds for a mode whatever its options, and so for its stored attempts too.
 *
 * @param kind the figures of the progress page that its attempts join
 */
public record ModeRules(
        BiFunction<Params, PuzzleTables, Mode> parser,
        Predicate<PuzzleTables> isOffered,
        Judging judging,
        Scoring scoring,
        List<String> rankedBy,
        Optional<Statistics.Kind> kind) {
    /** What a turn must do so as not to lose. On the way to a waypoint any will do. */
    enum Judging {
        ANY_TURN,
        SHORTEN_DISTANCE,
        SHORTEN_STAGE,
        KEEP_TO_FASTEST,
        /** Whatever an exercise of the course asks. */
        AS_TAUGHT,
        /** Whatever was asked when the case was missed. */
        AS_MISSED
    }

    enum Scoring {
        NONE,
        /** By times and their averages. The position stays covered until the runner starts the clock. */
        TIME,
        WINS_IN_A_ROW,
        /** The same, where a loss ends the run, so that its round tells how long a streak is. */
        ROUND_REACHED
    }

    /** For every puzzle, and with no records or figures. */
    static ModeRules of(BiFunction<Params, PuzzleTables, Mode> parser, Judging judging) {
        return new ModeRules(parser, tables -> true, judging, Scoring.NONE, List.of(), Optional.empty());
    }

    ModeRules offeredIf(Predicate<PuzzleTables> condition) {
        return new ModeRules(parser, condition, judging, scoring, rankedBy, kind);
    }

    /** Each choice of the named options has its own records, as has each waypoint and grading. */
    ModeRules ranked(Scoring by, String... options) {
        return new ModeRules(parser, isOffered, judging, by, List.of(options), kind);
    }

    ModeRules countedAs(Statistics.Kind figures) {
        return new ModeRules(parser, isOffered, judging, scoring, rankedBy, Optional.of(figures));
    }

    public boolean isStrict() {
        return judging != Judging.ANY_TURN;
    }

    public boolean isRace() {
        return scoring == Scoring.TIME;
    }

    public boolean keepsStreaks() {
        return keepsRecords() && !isRace();
    }

    boolean keepsRecords() {
        return scoring != Scoring.NONE;
    }

    boolean endsAtFirstLoss() {
        return scoring == Scoring.ROUND_REACHED;
    }

    boolean needsGrading() {
        return judging == Judging.SHORTEN_STAGE || judging == Judging.KEEP_TO_FASTEST || judging == Judging.AS_TAUGHT;
    }
}
