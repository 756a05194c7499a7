package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;

/** Any turns, with undo and hints. */
record FreeMode(List<Integer> depths) implements Mode {
    static final ModeRules RULES = ModeRules.of(FreeMode::parse, ModeRules.Judging.ANY_TURN);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new FreeMode(Options.depths(params, tables));
    }

    @Override
    public Id id() {
        return Id.FREE;
    }

    @Override
    public boolean isLastRound(Run run) {
        return run.tally().round() >= run.plan().opening().size();
    }

    @Override
    public boolean offersHints() {
        return true;
    }

    @Override
    public boolean isSandbox() {
        return true;
    }
}
