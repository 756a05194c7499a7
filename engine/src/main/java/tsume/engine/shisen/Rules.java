package tsume.engine.shisen;

/**
 * What a game is played under.
 *
 * @param dealer deals the shuffles
 * @param practice allows undo and redo, and lifts the limits on hints and shuffles
 */
public record Rules(Dealer dealer, Gravity gravity, boolean practice) {
    public static final Rules STANDARD = new Rules(Dealer.SPREAD, Gravity.OFF, false);
}
