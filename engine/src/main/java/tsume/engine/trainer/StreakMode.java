package tsume.engine.trainer;

import java.util.List;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Ever longer mates until the first mistake, with {@code pace} positions at each distance. */
record StreakMode(int from, int pace) implements Mode {
    static final ModeRules RULES = ModeRules.of(StreakMode::parse, ModeRules.Judging.SHORTEN_DISTANCE)
            .ranked(ModeRules.Scoring.ROUND_REACHED, "from", "pace")
            .countedAs(Statistics.Kind.MATES);

    private static final int SLOWEST_PACE = 20;

    private static Mode parse(Params params, PuzzleTables tables) {
        int nearest = Options.nearest(tables);
        return new StreakMode(
                Text.number(
                        params.get("from", Integer.toString(nearest)),
                        nearest,
                        tables.distances().greatest()),
                Text.number(params.get("pace", "1"), 1, SLOWEST_PACE));
    }

    @Override
    public Id id() {
        return Id.STREAK;
    }

    @Override
    public List<String> options(Puzzle puzzle) {
        return List.of("from=" + from, "pace=" + pace);
    }

    /** The farthest positions are few enough to learn by heart, so a streak past them mixes in the next farthest. */
    @Override
    public Position draw(Dealer dealer) {
        int depth = from + dealer.round() / pace;
        int greatest = dealer.greatest();
        return dealer.between(depth > greatest && greatest > 1 ? greatest - 1 : Math.min(depth, greatest), depth);
    }

    @Override
    public boolean isLastRound(Run run) {
        return run.tally().inARow() < run.tally().round();
    }

    @Override
    public boolean offersNewRun(Run run) {
        return !run.isUndecided() && isLastRound(run);
    }

    @Override
    public boolean flowsOn() {
        return true;
    }
}
