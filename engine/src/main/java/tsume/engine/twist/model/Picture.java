package tsume.engine.twist.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;

/**
 * Where a flat puzzle's slots lie, and what its pieces are called and look like.
 *
 * @param longNames the names, such as {@code 10} or an emoji, that do not fit a position's one character a piece
 * @param looks of the pieces that the definition describes, in its order
 */
public record Picture(Grid grid, List<String> longNames, Geometry geometry, List<Look> looks) {
    /** Private-use characters stand for the long names. */
    public static final char FIRST_LONG_NAME = '\uE000';

    public Picture {
        longNames = List.copyOf(longNames);
        looks = List.copyOf(looks);
    }

    public Picture(Grid grid, List<String> longNames) {
        this(grid, longNames, Geometry.PLAIN, List.of());
    }

    public static boolean standsForLongName(char piece) {
        return piece >= FIRST_LONG_NAME && piece < FIRST_LONG_NAME + Grid.MAX_SIDE * Grid.MAX_SIDE;
    }

    /** What to show for one of a position's characters. */
    public String label(char piece) {
        return standsForLongName(piece) ? longNames.get(piece - FIRST_LONG_NAME) : String.valueOf(piece);
    }

    /** Each row's cells, with spaces between them where some names are long. */
    public List<String> rows(Position position) {
        List<String> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        for (int cell = 0; cell < grid.cells(); cell++) {
            int slot = grid.slotAt(cell);
            row.add(label(slot < 0 ? Grid.UNUSED : position.pieces().charAt(slot)));
            if (row.size() == grid.width()) {
                rows.add(Text.join(longNames.isEmpty() ? "" : " ", row));
                row.clear();
            }
        }
        return rows;
    }

    public Look look(char piece) {
        for (Look look : looks) {
            if (look.piece() == piece) {
                return look;
            }
        }
        return new Look(piece, Look.GREY, Optional.empty(), List.of());
    }

    public Picture with(Look look) {
        List<Look> changed = new ArrayList<>(looks);
        int place = 0;
        while (place < looks.size() && looks.get(place).piece() != look.piece()) {
            place++;
        }
        if (place < looks.size()) {
            changed.set(place, look);
        } else {
            changed.add(look);
        }
        return new Picture(grid, longNames, geometry, changed);
    }

    public Picture with(Geometry other) {
        return new Picture(grid, longNames, other, looks);
    }
}
