package tsume.engine.shisen.game;

import tsume.engine.shisen.Dealer;

/**
 * What help a player has, whatever the board's rules.
 *
 * @param dealer deals the shuffles
 * @param practice allows undo and redo, and lifts the limits on hints and shuffles
 * @param trapGrade 0, or the grade of a trap puzzle, which is played sudden-death with no hint or shuffle
 */
public record GameMode(Dealer dealer, boolean practice, int trapGrade) {
    public static final GameMode STANDARD = new GameMode(Dealer.SPREAD, false);

    public GameMode(Dealer dealer, boolean practice) {
        this(dealer, practice, 0);
    }

    public static GameMode trap(int grade) {
        return new GameMode(Dealer.SPREAD, false, grade);
    }

    public boolean suddenDeath() {
        return trapGrade > 0;
    }
}
