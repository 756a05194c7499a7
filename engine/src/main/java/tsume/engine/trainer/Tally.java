package tsume.engine.trainer;

/**
 * How a run stands.
 *
 * @param round the present round's place among those of its seed, from 1
 */
public record Tally(int round, int played, int solved, int inARow) {
    static final Tally NONE = new Tally(0, 0, 0, 0);

    /** A streak goes on only while it is unbroken, so its round tells its length. */
    Tally atRound(int next, ModeRules rules) {
        return new Tally(next, played, solved, rules.endsAtFirstLoss() ? next - 1 : inARow);
    }

    /** A streak keeps showing how far it got. */
    Tally after(boolean won, ModeRules rules) {
        return won
                ? new Tally(round, played + 1, solved + 1, inARow + 1)
                : new Tally(round, played + 1, solved, rules.endsAtFirstLoss() ? inARow : 0);
    }
}
