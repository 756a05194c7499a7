package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;

/** One position, in which every turn must shorten the distance. */
record SuddenDeathMode(List<Integer> depths) implements Mode {
    static final ModeRules RULES = ModeRules.of(SuddenDeathMode::parse, ModeRules.Judging.SHORTEN_DISTANCE)
            .countedAs(Statistics.Kind.MATES);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new SuddenDeathMode(Options.depths(params.get("depth"), 0, tables));
    }

    @Override
    public Id id() {
        return Id.TRAIN;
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
