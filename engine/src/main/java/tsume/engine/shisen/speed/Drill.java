package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameMode;

/** A run of timed positions, in each of which the player looks for the one pair that links. */
public final class Drill {
    public static final int ROUNDS = 10;

    public enum Phase {
        /** The board is hidden, and its clock stands. */
        WAITING,
        SEARCHING,
        FOUND,
        MISSED,
        FINISHED
    }

    /** On an emptier board any pair is easy to see. */
    private static final int FEWEST_TILES = 40;

    private final DrillPlan plan;
    /** For each round that is over, the milliseconds that it took, or nothing for a miss. */
    private final List<Optional<Integer>> results;

    private Game round;
    private Phase phase;

    /** Takes up a drill after these results. */
    public Drill(DrillPlan plan, List<Optional<Integer>> results) {
        this.plan = plan;
        this.results = new ArrayList<>(results);
        deal();
    }

    /** A position from the middle of a game, on which one pair links, and that is of this type. */
    static Board position(LinkType type, Rng rng) {
        while (true) {
            Board board = Dealer.UNIFORM
                    .deal(Preset.NORMAL.size(), Rules.STANDARD, rng)
                    .board();
            for (int tiles = board.size().cells(); tiles >= FEWEST_TILES && !board.isStuck(); tiles -= 2) {
                List<OpenPair> open = OpenPair.allOn(board);
                List<OpenPair> others = new ArrayList<>(open);
                others.removeIf(pair -> pair.type() == type);
                if (open.size() == 1 && others.isEmpty()) {
                    return board;
                }
                board = board.after(rng.pick(others.isEmpty() ? open : others).move());
            }
        }
    }

    /** Leaves a round that is over. The next is dealt before its clock starts, since that takes a moment. */
    public void next() {
        if (phase == Phase.FOUND || phase == Phase.MISSED) {
            deal();
        }
    }

    public void resume(double now) {
        if (phase == Phase.WAITING) {
            round.resume(now);
            phase = Phase.SEARCHING;
        }
    }

    public void pause(double now) {
        if (phase == Phase.SEARCHING) {
            round.pause(now);
            phase = Phase.WAITING;
        }
    }

    public Event tap(Cell cell, double now) {
        checkTime(now);
        Event event = round.tap(cell, now);
        if (event instanceof Event.Removed) {
            end(Phase.FOUND, Optional.of((int) round.clockMillis(now)), now);
        }
        return event;
    }

    public void checkTime(double now) {
        if (millisLeft(now) == 0) {
            giveUp(now);
        }
    }

    public void giveUp(double now) {
        if (phase == Phase.SEARCHING) {
            end(Phase.MISSED, Optional.empty(), now);
        }
    }

    public double millisLeft(double now) {
        return Math.max(0, 1000.0 * plan.seconds() - round.clockMillis(now));
    }

    public DrillPlan plan() {
        return plan;
    }

    public Phase phase() {
        return phase;
    }

    public Game round() {
        return round;
    }

    /** The pair to find in this round. */
    public Move answer() {
        return round.start().moves().get(0);
    }

    public List<Optional<Integer>> results() {
        return List.copyOf(results);
    }

    private void end(Phase outcome, Optional<Integer> millis, double now) {
        round.pause(now);
        results.add(millis);
        phase = outcome;
    }

    private void deal() {
        round = new Game(position(plan.type(), new Rng(plan.seed(), results.size())), GameMode.standard(), 0);
        round.pause(0);
        phase = results.size() < ROUNDS ? Phase.WAITING : Phase.FINISHED;
    }
}
