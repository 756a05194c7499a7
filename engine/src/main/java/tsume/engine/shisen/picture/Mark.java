package tsume.engine.shisen.picture;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;

/**
 * What one cell was read as. Equal pictures have one number, and bare background has 0. Tiles that match have one
 * {@code kind}, which is the number of their picture until someone merges or parts pictures.
 */
public record Mark(int picture, int kind, boolean doubted) {
    public static final int EMPTY = 0;
    public static final int WALL = Board.WALL;

    static final Mark BACKGROUND = new Mark(0, EMPTY, false);

    /** Reads what {@link #toString} wrote. */
    static Mark parse(String text) {
        boolean doubted = text.endsWith("q");
        List<String> parts = Text.split(doubted ? text.substring(0, text.length() - 1) : text, "-");
        if (parts.size() > 2) {
            throw new BadInput(Problem.BAD_NUMBER, text, 0, Board.MAX_KIND);
        }
        String kind = parts.get(parts.size() - 1);
        return new Mark(
                Text.number(parts.get(0), 0, Board.MAX_KIND),
                kind.equals("w") ? WALL : Text.number(kind, 0, Board.MAX_KIND),
                doubted);
    }

    public boolean isTile() {
        return kind > 0;
    }

    /** {@code 7} for a tile, {@code 7-3} for a merged one and {@code 7-w} for a wall, with {@code q} if doubted. */
    @Override
    public String toString() {
        return picture + (kind == picture ? "" : kind == WALL ? "-w" : "-" + kind) + (doubted ? "q" : "");
    }
}
