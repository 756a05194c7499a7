package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;

/** A game's boards, through which undo and redo move, and the log of its actions, which only grows. */
final class Timeline {
    private final List<Board> boards = new ArrayList<>();
    private final List<Action> actions = new ArrayList<>();
    private final List<Integer> times = new ArrayList<>(ActionLog.FRESH.times());
    /** The index of the action that led from each board to the next. */
    private final List<Integer> steps = new ArrayList<>();

    private int current;
    /** Kept until the next action, since every view asks for it. */
    private @Nullable ActionLog log;

    Timeline(Board start) {
        boards.add(start);
    }

    Board start() {
        return boards.get(0);
    }

    Board board() {
        return boards.get(current);
    }

    int actionCount() {
        return actions.size();
    }

    ActionLog log() {
        if (log == null) {
            log = new ActionLog(List.copyOf(actions), List.copyOf(times));
        }
        return log;
    }

    LineOfPlay line() {
        return LineOfPlay.of(List.copyOf(boards.subList(0, current + 1)), log(), steps.subList(0, current));
    }

    boolean hasEarlier() {
        return current > 0;
    }

    boolean hasLater() {
        return current + 1 < boards.size();
    }

    /** Logs an action that makes no new board: a hint, an undo or a redo. */
    void add(Action action, double clockMillis) {
        // An imported game may hold any clock, but times never go back.
        int last = times.isEmpty() ? 0 : times.get(times.size() - 1);
        log = null;
        actions.add(action);
        times.add((int) Math.max(last, Math.min(clockMillis, ActionLog.LATEST)));
        current += action == Action.Aid.UNDO ? -1 : action == Action.Aid.REDO ? 1 : 0;
    }

    /** Logs a move or a shuffle, whose board takes the place of any that were undone. */
    void advance(Action action, Board next, double clockMillis) {
        while (hasLater()) {
            boards.remove(boards.size() - 1);
            steps.remove(steps.size() - 1);
        }
        steps.add(actions.size());
        boards.add(next);
        current++;
        add(action, clockMillis);
    }

    void retime(List<Integer> saved) {
        log = null;
        times.clear();
        times.addAll(saved);
    }
}
