package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Against the clock: any turns to a position that the runner knows, and only best ones from there. */
record WaypointMode(List<Integer> depths, Position via) implements Mode {
    static final ModeRules RULES = ModeRules.of(WaypointMode::parse, ModeRules.Judging.SHORTEN_DISTANCE)
            .offeredIf(tables -> tables.puzzle().extras().waypoint().isPresent())
            .ranked(ModeRules.Scoring.TIME, "depth")
            .countedAs(Statistics.Kind.WAYPOINT);

    private static Mode parse(Params params, PuzzleTables tables) {
        Puzzle puzzle = tables.puzzle();
        Position via = params.has("via")
                ? puzzle.parsePosition(params.get("via"))
                : puzzle.extras().waypoint().orElseThrow();
        return new WaypointMode(Options.depths(params, tables), Options.solvable(via, tables));
    }

    @Override
    public Id id() {
        return Id.WAYPOINT;
    }

    @Override
    public Optional<Position> waypoint() {
        return Optional.of(via);
    }

    @Override
    public boolean isLastRound(Run run) {
        return run.tally().round() == run.plan().opening().size();
    }

    @Override
    public boolean offersHints() {
        return true;
    }
}
