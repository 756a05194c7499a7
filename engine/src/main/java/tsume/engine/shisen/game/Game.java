package tsume.engine.shisen.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Stopwatch;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Action.Aid;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Event.Plain;

/**
 * One game in play. Undo restores the board alone: the clock, hints and shuffles stay spent. Every {@code now} is as
 * for a {@link Stopwatch}.
 */
public final class Game {
    public static final int SHUFFLES = 2;
    public static final int HINTS = 3;
    public static final int HINT_SECONDS = 15;

    public enum Status {
        PLAYING,
        PAUSED,
        /** No pair links, and a shuffle is left. */
        STUCK,
        WON,
        LOST
    }

    /** Why a game was lost. */
    public enum Loss {
        /** No pair links, and the shuffles are spent. */
        NO_SHUFFLES,
        /** No pair links, and a shuffle finds no deal. */
        NO_DEAL,
        TRAPPED,
        OUT_OF_TIME
    }

    private final GameMode mode;
    private final Timeline timeline;

    private Stopwatch clock = new Stopwatch(0);
    private int hintsUsed;
    private int shufflesUsed;
    /** Worked out when first asked for, since a replay passes over most boards without needing it. */
    private @Nullable Boolean stuck;

    private boolean conceded;
    private @Nullable Cell selected;
    private @Nullable Move hint;

    /** Starts a game, with its clock running. */
    public Game(Board start, GameMode mode, double now) {
        this(start, mode);
        if (start.isCleared()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        resume(now);
    }

    private Game(Board start, GameMode mode) {
        this.mode = mode;
        timeline = new Timeline(start);
    }

    /**
     * Plays saved actions again, refusing any that could not have happened. The game comes back paused. A win whose
     * moves were not kept starts from the cleared board.
     */
    public static Game replay(Board start, GameMode mode, ActionLog log, double clockMillis) {
        Game game = new Game(start, mode);
        game.resume(0);
        for (Action action : log.actions()) {
            game.replay(action, 0);
        }
        game.timeline.retime(log.times());
        game.clock = new Stopwatch(clockMillis);
        return game;
    }

    /** Performs an action that must take effect. */
    void replay(Action action, double now) {
        int before = timeline.actionCount();
        perform(action, now);
        if (timeline.actionCount() == before) {
            throw new BadInput(Problem.BAD_MOVE, action);
        }
    }

    /** Selects a tile, lets go of it, or tries it with the selected tile of the same kind. */
    public Event tap(Cell cell, double now) {
        checkCountdown(now);
        if (!clock.running() || board().kind(cell) == 0) {
            return Plain.IGNORED;
        }
        Cell first = selected;
        if (cell.equals(first)) {
            return deselect();
        }
        if (first == null || board().kind(first) != board().kind(cell)) {
            selected = cell;
            return new Event.Selected(cell);
        }
        return perform(new Move(first, cell), now);
    }

    public Event deselect() {
        Event event = selected == null ? Plain.IGNORED : Plain.DESELECTED;
        selected = null;
        return event;
    }

    public Event perform(Action action, double now) {
        checkCountdown(now);
        if (!clock.running()) {
            return Plain.IGNORED;
        }
        if (action instanceof Move move) {
            return remove(move, now);
        }
        if (action instanceof Action.Advice advice) {
            return mode.coached() && board().allows(advice.move())
                    ? giveHint(advice, advice.move(), now)
                    : Plain.IGNORED;
        }
        return switch ((Aid) action) {
            case HINT ->
                isStuck()
                        ? Plain.SHUFFLE_NEEDED
                        : giveHint(action, board().hint().orElseThrow(), now);
            case SHUFFLE -> shuffle(now);
            case UNDO -> canUndo() ? travel(Aid.UNDO, Plain.UNDONE, now) : Plain.IGNORED;
            case REDO -> canRedo() ? travel(Aid.REDO, Plain.REDONE, now) : Plain.IGNORED;
        };
    }

    public void pause(double now) {
        clock.stop(now);
    }

    public void resume(double now) {
        if (!isOver()) {
            clock.start(now);
        }
    }

    /** Puts the clock forward, never back, to the time that another tab has spent on this game. */
    public void catchUp(double millis, double now) {
        clock.add(Math.max(0, millis - clock.millis(now)));
    }

    /** Tells the game that its board cannot be cleared, which ends it under sudden death. */
    public void provedLost(double now) {
        if (mode.suddenDeath()) {
            concede(now);
        }
    }

    /** Ends the game if its countdown has run out. */
    public void checkCountdown(double now) {
        if (clock.running() && isOutOfTime(now)) {
            concede(now);
        }
    }

    /** Ends a game that has no move to make, or no time for one. */
    public void giveUp(double now) {
        if (isStuck() || isOutOfTime(now)) {
            concede(now);
        }
    }

    public Optional<Loss> loss() {
        if (status() != Status.LOST) {
            return Optional.empty();
        }
        if (mode.suddenDeath()) {
            return Optional.of(Loss.TRAPPED);
        }
        return Optional.of(isOutOfTime(0) ? Loss.OUT_OF_TIME : canShuffle() ? Loss.NO_DEAL : Loss.NO_SHUFFLES);
    }

    public Status status() {
        if (isOver()) {
            return board().isCleared() ? Status.WON : Status.LOST;
        }
        if (!clock.running()) {
            return Status.PAUSED;
        }
        return isStuck() ? Status.STUCK : Status.PLAYING;
    }

    public boolean isRunning() {
        return clock.running();
    }

    public boolean isOver() {
        return conceded || board().isCleared() || (!canShuffle() && isStuck());
    }

    public Board start() {
        return timeline.start();
    }

    public Board board() {
        return timeline.board();
    }

    public ActionLog log() {
        return timeline.log();
    }

    public LineOfPlay line() {
        return timeline.line();
    }

    /** Empty where there is no limit. */
    public Optional<Integer> hintsLeft() {
        return left(HINTS, hintsUsed);
    }

    /** Empty where there is no limit. */
    public Optional<Integer> shufflesLeft() {
        return left(SHUFFLES, shufflesUsed);
    }

    public Optional<Cell> selected() {
        return Optional.ofNullable(selected);
    }

    /** The hint that was paid for on this board. */
    public Optional<Move> hint() {
        return Optional.ofNullable(hint);
    }

    public boolean canUndo() {
        return mode.coached() && timeline.hasEarlier() && !isOver();
    }

    public boolean canRedo() {
        return timeline.hasLater() && !isOver();
    }

    public double clockMillis(double now) {
        return isOutOfTime(now) ? 1000.0 * mode.limitSeconds() : clock.millis(now);
    }

    public Score score(double now) {
        int seconds = (int) Math.floor(clockMillis(now) / 1000 + 0.5);
        return new Score(seconds, hintsUsed, shufflesUsed, hintsUsed * mode.hintSeconds());
    }

    private Event remove(Move move, double now) {
        Board board = board();
        Link link = board.link(move.first(), move.second());
        int kind = board.kind(move.first());
        selected = null;
        if (kind != board.kind(move.second())) {
            return Plain.IGNORED;
        }
        if (!(link instanceof Link.Open open)) {
            return new Event.Blocked(move, link);
        }
        timeline.advance(move, board.after(move), clock.millis(now));
        showBoard(now);
        return new Event.Removed(move, kind, open.route());
    }

    private Event giveHint(Action action, Move pair, double now) {
        // Asking again on the same board shows the same pair, so a double tap must not cost twice.
        if (hint == null) {
            if (hintsLeft().orElse(1) == 0) {
                return Plain.NO_HINTS_LEFT;
            }
            hint = pair;
            hintsUsed++;
            timeline.add(action, clock.millis(now));
        }
        selected = null;
        return new Event.Hinted(hint);
    }

    private Event shuffle(double now) {
        if (!canShuffle()) {
            return Plain.NO_SHUFFLES_LEFT;
        }
        if (!mode.dealer().canShuffle(board())) {
            if (!canUndo()) {
                giveUp(now);
            }
            return Plain.NO_DEAL;
        }
        // Seeded by the board, so that saves replay and rivals on one deal meet the same luck.
        Rng rng = new Rng(board().hashCode(), shufflesUsed + 1);
        timeline.advance(Aid.SHUFFLE, mode.dealer().shuffle(board(), rng).board(), clock.millis(now));
        shufflesUsed++;
        showBoard(now);
        return Plain.SHUFFLED;
    }

    private boolean isStuck() {
        if (stuck == null) {
            stuck = board().isStuck();
        }
        return stuck;
    }

    private boolean canShuffle() {
        return shufflesLeft().orElse(1) > 0;
    }

    private Optional<Integer> left(int allowed, int used) {
        return mode.coached() ? Optional.empty() : Optional.of(mode.suddenDeath() ? 0 : allowed - used);
    }

    private boolean isOutOfTime(double now) {
        return mode.limitSeconds() > 0 && clock.millis(now) >= 1000.0 * mode.limitSeconds();
    }

    private void concede(double now) {
        conceded = true;
        selected = null;
        clock.stop(now);
    }

    private Event travel(Aid aid, Event event, double now) {
        timeline.add(aid, clock.millis(now));
        showBoard(now);
        return event;
    }

    private void showBoard(double now) {
        selected = null;
        hint = null;
        stuck = null;
        if (isOver()) {
            clock.stop(now);
        }
    }
}
