package tsume.engine.shisen.game;

import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Gravity;

/**
 * What a game is played under.
 *
 * @param dealer deals the shuffles
 * @param practice allows undo and redo, and lifts the limits on hints and shuffles
 * @param trapGrade 0, or the grade of a trap puzzle, which is played sudden-death with no hint or shuffle
 */
public record Rules(Dealer dealer, Gravity gravity, boolean practice, int trapGrade) {
    public static final Rules STANDARD = new Rules(Dealer.SPREAD, Gravity.OFF, false);

    public Rules(Dealer dealer, Gravity gravity, boolean practice) {
        this(dealer, gravity, practice, 0);
    }

    public static Rules trap(int grade) {
        return new Rules(Dealer.SPREAD, Gravity.OFF, false, grade);
    }

    public boolean suddenDeath() {
        return trapGrade > 0;
    }
}
