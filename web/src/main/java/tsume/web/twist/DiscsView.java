package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.picture.Layout;

/** Where discs that turn stand. The picture reaches {@code across} and {@code down} either way from its centre. */
record DiscsView(int across, int down, int pieceRadius, List<Slot> slots, List<PlacedDisc> discs) {
    private static final int MARGIN = 4;

    record Slot(@Inline Circle circle, int cell) {}

    record PlacedDisc(@Inline Circle circle, String name, List<Integer> cells) {}

    static DiscsView of(Puzzle puzzle) {
        Layout layout = new Layout(puzzle);
        List<Integer> cellOfSlot = puzzle.grid().cellOfSlot();
        List<Slot> slots = new ArrayList<>();
        for (Layout.Point centre : layout.slots()) {
            slots.add(new Slot(Circle.at(centre, Layout.PIECE_RADIUS), cellOfSlot.get(slots.size())));
        }
        List<PlacedDisc> discs = new ArrayList<>();
        for (Layout.Disc disc : layout.discs()) {
            List<Integer> cells = new ArrayList<>();
            disc.move().slots().forEach(slot -> cells.add(cellOfSlot.get(slot)));
            discs.add(new PlacedDisc(
                    Circle.at(disc.centre(), disc.radius()), disc.move().name(), cells));
        }
        List<Circle> all = new ArrayList<>();
        slots.forEach(slot -> all.add(slot.circle()));
        discs.forEach(disc -> all.add(disc.circle()));
        int across = 0;
        int down = 0;
        for (Circle circle : all) {
            across = Math.max(across, Math.abs(circle.x()) + circle.radius() + MARGIN);
            down = Math.max(down, Math.abs(circle.y()) + circle.radius() + MARGIN);
        }
        return new DiscsView(across, down, Layout.PIECE_RADIUS, slots, discs);
    }
}
