package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Stopwatch;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** A solve against the clock, which runs only while the runner can see the position. */
public final class Round {
    enum Phase {
        COVERED,
        RUNNING,
        STOPPED,
        /** By a turn, or by giving up. A look-alike that was declined is saved so too. */
        LOST
    }

    /** {@code turns} has every turn and every undo, and {@code line} those turns that still stand. */
    record Saved(
            Phase phase, Position start, List<Turn> turns, List<Turn> line, double thinkingMillis, double millis) {}

    private final boolean sandbox;
    private final Solve solve;
    private Stopwatch watch = new Stopwatch(0);
    private final List<Turn> undoable = new ArrayList<>();
    private boolean revealed;
    private double firstTurnMillis = -1;

    Round(boolean sandbox, Solve solve) {
        this.sandbox = sandbox;
        this.solve = solve;
    }

    public Solve solve() {
        return solve;
    }

    public boolean isOver() {
        return solve.outcome() != Solve.Outcome.PLAYING;
    }

    public boolean isRevealed() {
        return revealed;
    }

    public boolean isRunning() {
        return watch.running();
    }

    /** Free play goes on past the goal. */
    public boolean canTurn() {
        return sandbox || watch.running();
    }

    public boolean canUndo() {
        return sandbox && !undoable.isEmpty();
    }

    /** The turns played and not taken back. */
    public List<Turn> line() {
        return List.copyOf(undoable);
    }

    /** Cut to hundredths of a second, as cubers' timers do. */
    public double millis(double ticks) {
        return Math.floor(watch.millis(ticks) / 10) * 10;
    }

    /** The time to the first turn, or all of the time while there is none. */
    public double thinkingMillis(double ticks) {
        return firstTurnMillis < 0 ? millis(ticks) : firstTurnMillis;
    }

    Saved saved(double ticks) {
        Phase stopped = solve.wasCutShort() ? Phase.LOST : Phase.STOPPED;
        Phase shown = watch.running() ? Phase.RUNNING : stopped;
        return new Saved(
                revealed ? shown : Phase.COVERED,
                solve.start(),
                solve.turns(),
                line(),
                thinkingMillis(ticks),
                millis(ticks));
    }

    /** A clock that nobody stopped has run since it was saved, for the position may have been in view. */
    void restore(Saved saved, double millisSince) {
        saved.turns().forEach(solve::play);
        undoable.addAll(saved.line());
        if (saved.phase() == Phase.LOST) {
            solve.giveUp();
        }
        revealed = saved.phase() != Phase.COVERED;
        firstTurnMillis = saved.turns().isEmpty() ? -1 : saved.thinkingMillis();
        watch = new Stopwatch(saved.millis() + (saved.phase() == Phase.RUNNING ? Math.max(0, millisSince) : 0));
    }

    void reveal(double ticks) {
        revealed = true;
        resume(ticks);
    }

    public void pause(double ticks) {
        watch.stop(ticks);
    }

    public void resume(double ticks) {
        if (revealed && !isOver()) {
            watch.start(ticks);
        }
    }

    void play(Turn turn, double ticks) {
        undoable.add(turn);
        apply(turn, ticks);
    }

    /** Returns the turn that takes the last one back. The solve keeps both. */
    Turn undo(double ticks) {
        Turn back = undoable.remove(undoable.size() - 1).inverse();
        apply(back, ticks);
        return back;
    }

    void giveUp(double ticks) {
        solve.giveUp();
        watch.stop(ticks);
    }

    private void apply(Turn turn, double ticks) {
        firstTurnMillis = thinkingMillis(ticks);
        solve.play(turn);
        if (isOver()) {
            watch.stop(ticks);
        }
    }
}
