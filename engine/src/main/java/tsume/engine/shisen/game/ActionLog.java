package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Move;

/**
 * Everything that took effect in a game, in order, and when.
 *
 * @param times the game's clock in milliseconds, at the start and at each action. A game from before times were saved
 *     lacks the earliest, or all of them
 */
public record ActionLog(List<Action> actions, List<Integer> times) {
    /** When a board came up, when the player left it, and whether a hint was shown in between. */
    public record Timing(int shownAt, int playedAt, boolean hinted) {
        public int millis() {
            return playedAt - shownAt;
        }
    }

    public static final ActionLog FRESH = new ActionLog(List.of(), List.of(0));

    /** A pair that follows the last within this time keeps a streak going. */
    public static final int STREAK_MILLIS = 3_000;

    /** The highest number that {@link Text#number} reads, which is over eleven days. */
    static final int LATEST = 999_999_999;

    public ActionLog {
        if (times.size() > actions.size() + 1) {
            throw new IllegalArgumentException("More times than actions");
        }
    }

    public static ActionLog untimed(List<Action> actions) {
        return new ActionLog(actions, List.of());
    }

    /** Reads back {@link #actionsText} and {@link #timesText}. */
    public static ActionLog parse(String actions, String gaps) {
        List<Integer> times = new ArrayList<>();
        int time = 0;
        for (String gap : Text.words(gaps)) {
            time += Text.number(gap, 0, LATEST - time);
            times.add(time);
        }
        return new ActionLog(Action.parseAll(actions), times);
    }

    public String actionsText() {
        return Text.join(" ", actions);
    }

    /** Each time as its distance from the one before, which is shorter. */
    public String timesText() {
        List<Integer> gaps = new ArrayList<>();
        for (int i = 0; i < times.size(); i++) {
            gaps.add(times.get(i) - (i == 0 ? 0 : times.get(i - 1)));
        }
        return Text.join(" ", gaps);
    }

    /** Whether it goes back to the game's start, with a time for every action. */
    public boolean isWhole() {
        return isTimed(-1);
    }

    /** Whether the game is known to have had no hint, shuffle or undo. */
    public boolean isUnaided() {
        List<Action> aids = new ArrayList<>(actions);
        aids.removeIf(action -> action instanceof Move);
        return isWhole() && aids.isEmpty();
    }

    /** Empty where the times were not saved. */
    public Optional<Timing> timing(int action) {
        int before = action - 1;
        while (before >= 0 && isHint(actions.get(before))) {
            before--;
        }
        return isTimed(before)
                ? Optional.of(new Timing(time(before), time(action), before < action - 1))
                : Optional.empty();
    }

    /** How many pairs in a row have left in quick succession, with no help. It is 0 once the next is overdue. */
    public int streak(double clockMillis) {
        int pairs = 0;
        double next = clockMillis;
        for (int i = actions.size() - 1; i >= 0 && isTimed(i) && actions.get(i) instanceof Move; i--) {
            if (next - time(i) > STREAK_MILLIS) {
                break;
            }
            pairs++;
            next = time(i);
        }
        return pairs;
    }

    private static boolean isHint(Action action) {
        return action == Action.Aid.HINT || action instanceof Action.Advice;
    }

    /** Action -1 is the start. */
    private boolean isTimed(int action) {
        return actions.size() - action <= times.size();
    }

    private int time(int action) {
        return times.get(times.size() - (actions.size() - action));
    }
}
