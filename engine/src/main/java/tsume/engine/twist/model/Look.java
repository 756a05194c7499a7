package tsume.engine.twist.model;

import java.util.List;
import java.util.Optional;

/**
 * How a piece is drawn, and what else players type for it. One with no symbol shows its name.
 *
 * @param colour always {@code #rrggbb}
 */
public record Look(char piece, String colour, Optional<Symbol> symbol, List<String> aliases) {
    public static final String GREY = "#333333";

    private static final int LIGHTEST_FOR_WHITE = 140;

    public Look {
        aliases = List.copyOf(aliases);
    }

    /** Black or white, whichever shows on the colour. */
    public String ink() {
        int rgb = Integer.parseInt(colour.substring(1), 16);
        int luma = (299 * (rgb >> 16) + 587 * ((rgb >> 8) & 0xFF) + 114 * (rgb & 0xFF)) / 1000;
        return luma > LIGHTEST_FOR_WHITE ? "#000" : "#fff";
    }
}
