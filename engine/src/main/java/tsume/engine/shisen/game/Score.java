package tsume.engine.shisen.game;

/** What a game has cost so far. */
public record Score(int clockSeconds, int hints, int shuffles) {
    public int penaltySeconds() {
        return hints * Game.HINT_SECONDS;
    }

    /** The figure that records compare. */
    public int seconds() {
        return clockSeconds + penaltySeconds();
    }
}
