package tsume.engine.shisen.solver;

import java.util.List;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;

/** A board that can be cleared, though random play seldom does it: {@code randomClearRate} is the measured share. */
public record Trap(Board board, List<Move> solution, double randomClearRate) {}
