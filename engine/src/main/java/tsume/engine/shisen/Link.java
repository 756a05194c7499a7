package tsume.engine.shisen;

import java.util.List;

/** How two tiles are joined, or why they are not. It takes no account of their kinds. */
public sealed interface Link {
    /** A path that the rules allow. */
    record Open(Route route) implements Link {}

    /** Free paths exist, but even the best has too many bends. */
    record TooManyBends(Route route) implements Link {}

    /** No free path exists, because the tiles and walls on {@code walls}, with a closed border, enclose {@code tile}. */
    record WalledIn(Cell tile, List<Cell> walls) implements Link {}
}
