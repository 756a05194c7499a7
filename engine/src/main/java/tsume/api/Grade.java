package tsume.api;

import java.util.List;

/** How hard a Shisen-Sho board is: what {@code shisen grade} prints. */
public final class Grade {
    private final tsume.engine.shisen.levels.Grade grade;

    Grade(tsume.engine.shisen.levels.Grade grade) {
        this.grade = grade;
    }

    /** Whether the board can be cleared. */
    public Verdict verdict() {
        return Board.solution(grade.verdict()).verdict();
    }

    /** The share of 1,000 random games, from 0 to 1, that cleared it with no shuffle. */
    public double randomWins() {
        return grade.randomWins();
    }

    /** The legal moves after which it can be cleared, in reading order. Some may be missing unless {@link #isDecided}. */
    public List<Move> winningFirstMoves() {
        return grade.winningFirstMoves().stream().map(Move::of).toList();
    }

    /** Whether there was time to decide the board and each of its first moves. */
    public boolean isDecided() {
        return grade.isDecided();
    }
}
