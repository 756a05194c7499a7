package tsume.engine.twist.picture;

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

    private Palette() {}
}
