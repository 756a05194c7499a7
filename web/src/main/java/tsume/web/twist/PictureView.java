package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Symbol;
import tsume.engine.twist.picture.Palette;

/**
 * All that the views need in order to draw any position of a puzzle.
 *
 * @param spaced whether a position sets its pieces apart with spaces and slashes, as it does where names are long
 * @param pieces each once and without the blank, in the order in which players name them
 * @param discs empty for a puzzle that is drawn as a grid
 */
record PictureView(
        int width,
        int height,
        String goal,
        boolean spaced,
        List<Piece> pieces,
        Optional<DiscsView> discs,
        Colours colours,
        RoundArrow arrow) {
    /** The golden angle, so that any number of pieces get hues that stand well apart. */
    private static final int HALF_DEGREES_APART = 275;

    private static final String DARK_INK = "#16130f";

    /** {@code symbol} is a path that stands in place of the name. */
    record Piece(String name, String colour, String ink, Optional<String> symbol) {}

    record RoundArrow(String path, int radius) {}

    record Colours(String disc, String rim, String socket, String clockwise, String anticlockwise) {}

    static PictureView of(Puzzle puzzle) {
        return new PictureView(
                puzzle.grid().width(),
                puzzle.grid().height(),
                puzzle.format(puzzle.goal()),
                !puzzle.picture().longNames().isEmpty(),
                pieces(puzzle),
                puzzle.picture().geometry().discs() ? Optional.of(DiscsView.of(puzzle)) : Optional.empty(),
                new Colours(Palette.DISC, Palette.RIM, Palette.SOCKET, Palette.CLOCKWISE, Palette.ANTICLOCKWISE),
                new RoundArrow(Palette.ARROW, Palette.ARROW_RADIUS));
    }

    private static List<Piece> pieces(Puzzle puzzle) {
        List<Piece> pieces = new ArrayList<>();
        List<Character> listed = new ArrayList<>(List.of(Position.BLANK));
        for (Look look : puzzle.picture().looks()) {
            listed.add(look.piece());
            Optional<String> symbol = look.symbol().map(Symbol::path);
            pieces.add(new Piece(puzzle.label(look.piece()), look.colour(), look.ink(), symbol));
        }
        String all = puzzle.goal().distinctPieces();
        for (int i = 0; i < all.length(); i++) {
            char piece = all.charAt(i);
            if (!listed.contains(piece)) {
                int hue = HALF_DEGREES_APART * (pieces.size() + 1) / 2;
                pieces.add(new Piece(puzzle.label(piece), "hsl(" + hue + " 62% 78%)", DARK_INK, Optional.empty()));
            }
        }
        return pieces;
    }
}
