package tsume.engine.shisen;

import java.util.List;

/** A board that can be cleared, though random play seldom does it: {@code randomClearRate} is the measured share. */
public record Trap(Board board, List<Move> solution, double randomClearRate) {}
