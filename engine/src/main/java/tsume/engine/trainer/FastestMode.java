package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.twist.table.Tempo;

/** Sudden death by the runner's own seconds. */
record FastestMode(List<Integer> depths, ByTime byTime) implements Mode {
    static final ModeRules RULES = ModeRules.of(FastestMode::parse, ModeRules.Judging.KEEP_TO_FASTEST)
            .offeredIf(PuzzleTables::offersFastest)
            .ranked(ModeRules.Scoring.WINS_IN_A_ROW, "depth")
            .countedAs(Statistics.Kind.FASTEST);

    private static Mode parse(Params params, PuzzleTables tables) {
        return new FastestMode(Options.depths(params, tables), new ByTime(tables.fastest(Tempo.parse(params))));
    }

    @Override
    public Id id() {
        return Id.FASTEST;
    }

    @Override
    public Optional<Grading> grading() {
        return Optional.of(byTime);
    }
}
