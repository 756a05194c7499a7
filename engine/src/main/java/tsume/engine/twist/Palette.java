package tsume.engine.twist;

import java.util.List;

/** The colours and shapes that the site's boards and the command line's diagrams share. Shapes are SVG path data. */
public final class Palette {
    public static final String DISC = "#e3cf9f";
    public static final String RIM = "#8a7040";
    public static final String SOCKET = "#fffaf0";
    public static final String CLOCKWISE = "#8f3c00";
    public static final String ANTICLOCKWISE = "#4b2d91";

    /** A clockwise arrow of radius {@link #ARROW_RADIUS} round the origin, with room for a digit inside. */
    public static final String ARROW = "M-32 89A95 95 0 1 1 92-25L122-33 84 48 40-11 68-18A70 70 0 1 0-24 66Z";

    public static final int ARROW_RADIUS = 100;

    /** The symbol fits a piece of {@link Layout#PIECE_RADIUS} at the origin. */
    public record Look(char piece, String colour, String symbol) {}

    /** In the order in which players name the pieces. */
    public static final List<Look> PIECES = List.of(
            new Look('G', "#168544", "M0-21 19 13H-19Z"),
            new Look('B', "#1d63d8", "M-15 0A15 15 0 1 0 15 0 15 15 0 1 0-15 0Z"),
            new Look('R', "#d32b25", "M0-22 16 0 0 22-16 0Z"),
            new Look('K', "#1b1b1f", "M-6-19H6V-6H19V6H6V19H-6V6H-19V-6H-6Z"));

    private Palette() {}
}
