package tsume.engine.shisen;

/** The sizes on which records are kept. */
public enum Preset {
    EASY(8, 6),
    NORMAL(12, 7),
    HARD(14, 8);

    private final int width;
    private final int height;

    Preset(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public Size size() {
        return new Size(width, height);
    }
}
