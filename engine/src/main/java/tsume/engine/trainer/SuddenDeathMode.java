package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;

/** One position, in which every turn must shorten the distance. */
record SuddenDeathMode(List<Integer> depths) implements Mode {
    static final ModeRules RULES = ModeRules.of(SuddenDeathMode::parse, ModeRules.Judging.SHORTEN_DISTANCE)
            .countedAs(Statistics.Kind.MATES);

    private static Mode parse(Params params, Course course) {
        return new SuddenDeathMode(Options.depths(params.get("depth"), 0, course));
    }

    @Override
    public Name name() {
        return Name.TRAIN;
    }

    @Override
    public boolean isLastRound(Run run) {
        return run.tally().round() >= run.plan().opening().size();
    }

    @Override
    public boolean offersNewRun(Run run) {
        return isLastRound(run);
    }
}
