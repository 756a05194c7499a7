package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.picture.Layout;

/** Where discs that turn stand. The picture reaches {@code across} and {@code down} either way from its centre. */
record DiscsView(int across, int down, int pieceRadius, List<Slot> slots, List<PlacedDisc> discs) {
    record Slot(@Inline Layout.Point centre, int cell) {}

    record PlacedDisc(@Inline Layout.Point centre, int radius, String name, List<Integer> cells) {
        PlacedDisc(Layout.Disc disc, List<Integer> cellOfSlot) {
            this(
                    disc.centre(),
                    disc.radius(),
                    disc.move().name(),
                    map(disc.move().slots(), cellOfSlot::get));
        }
    }

    static DiscsView of(Puzzle puzzle) {
        Layout layout = new Layout(puzzle);
        List<Integer> cells = puzzle.grid().cellOfSlot();
        List<Slot> slots = map(cells, cell -> new Slot(layout.slots().get(cells.indexOf(cell)), cell));
        List<PlacedDisc> discs = map(layout.discs(), disc -> new PlacedDisc(disc, cells));
        return new DiscsView(layout.corner().x(), layout.corner().y(), Layout.PIECE_RADIUS, slots, discs);
    }
}
