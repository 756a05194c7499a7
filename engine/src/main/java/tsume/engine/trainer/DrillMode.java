package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Sudden death without end, on chosen distances or else on chosen cases in every orientation. */
record DrillMode(List<Integer> depths, List<Position> cases) implements Mode {
    static final ModeRules RULES =
            ModeRules.of(DrillMode::parse, ModeRules.Judging.SHORTEN_DISTANCE).countedAs(Statistics.Kind.MATES);

    private static final List<Integer> USUAL_DEPTHS = List.of(1, 2);
    private static final int MOST_CASES = 2000;

    private static Mode parse(Params params, PuzzleTables tables) {
        List<Position> cases = Options.positions(params, "cases", tables, MOST_CASES);
        cases.removeIf(tables.puzzle().goal()::equals);
        if (!cases.isEmpty()) {
            return new DrillMode(List.of(), cases);
        }
        List<Integer> usual = USUAL_DEPTHS.subList(
                0, Math.min(USUAL_DEPTHS.size(), tables.distances().greatest()));
        return new DrillMode(params.has("depth") ? Options.depths(params, tables) : usual, cases);
    }

    @Override
    public Id id() {
        return Id.DRILL;
    }

    @Override
    public List<String> options(Puzzle puzzle) {
        return Options.both(Options.item("depth", depths), Options.item("cases", cases, puzzle));
    }

    @Override
    public Position draw(Dealer dealer) {
        return cases.isEmpty() ? dealer.atOneOf(depths) : dealer.inAnyOrientation(dealer.inLaps(cases));
    }

    @Override
    public boolean flowsOn() {
        return true;
    }
}
