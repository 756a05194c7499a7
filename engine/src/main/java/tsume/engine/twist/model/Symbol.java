package tsume.engine.twist.model;

/** A shape that marks a piece, so that colour is never the only sign. */
public enum Symbol {
    TRIANGLE("M0-21 19 13H-19Z"),
    CIRCLE("M-15 0A15 15 0 1 0 15 0 15 15 0 1 0-15 0Z"),
    DIAMOND("M0-22 16 0 0 22-16 0Z"),
    CROSS("M-6-19H6V-6H19V6H6V19H-6V6H-19V-6H-6Z"),
    SQUARE("M-14-14H14V14H-14Z"),
    STAR("M0-22 6-8 21-7 9 3 13 18 0 10-13 18-9 3-21-7-6-8Z");

    private final String path;

    Symbol(String path) {
        this.path = path;
    }

    /** SVG path data that fits a piece at the origin. */
    public String path() {
        return path;
    }
}
