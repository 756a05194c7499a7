package tsume.engine.shisen;

import java.util.List;

/** A board and the order in which its pairs were laid. Unless the dealer is uniform, that order clears the board. */
public record Deal(Board board, List<Move> order) {}
