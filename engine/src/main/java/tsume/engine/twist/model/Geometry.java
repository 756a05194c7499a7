package tsume.engine.twist.model;

/**
 * How a flat puzzle's grid is laid out.
 *
 * @param discs whether it is played on turning discs. Every move is then one ring on a true circle
 * @param tilted whether the grid is turned 45 degrees clockwise
 * @param across the distance between columns, where a piece is 66 wide
 * @param down the distance between rows
 */
public record Geometry(boolean discs, boolean tilted, int across, int down) {
    public static final Geometry PLAIN = new Geometry(false, false, 200, 200);
}
