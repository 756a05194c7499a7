package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;

/** Any turns, against the clock. */
record TimedMode(List<Integer> depths) implements Mode {
    static final ModeRules RULES = ModeRules.of(TimedMode::parse, ModeRules.Judging.ANY_TURN)
            .ranked(ModeRules.Scoring.TIME, "depth")
            .countedAs(Statistics.Kind.TIMED);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new TimedMode(Options.depths(params, tables));
    }

    @Override
    public Id id() {
        return Id.TIMED;
    }

    /** The positions that a link gives are followed by a seed of their own. */
    @Override
    public boolean isLastRound(Run run) {
        return run.tally().round() == run.plan().opening().size();
    }
}
