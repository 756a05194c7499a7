package tsume.engine.shisen.game;

/** What a game has cost so far. */
public record Score(int clockSeconds, int hints, int shuffles, int penaltySeconds) {
    /** Under the standard rules, where each hint costs time. */
    public Score(int clockSeconds, int hints, int shuffles) {
        this(clockSeconds, hints, shuffles, hints * Game.HINT_SECONDS);
    }

    /** The figure that records compare. */
    public int seconds() {
        return clockSeconds + penaltySeconds;
    }
}
