package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Symbol;
import tsume.engine.twist.Puzzle;

/** The picture of a puzzle whose moves are discs that turn. */
record DiscsView(
        int reach, int pieceRadius, List<Slot> slots, List<Disc> discs, List<Look> pieces) {
    record Slot(@Inline Circle circle, int cell) {}

    record Disc(@Inline Circle circle, String name, List<Integer> cells) {}

    record Look(String piece, String colour, String symbol) {}

    static DiscsView of(Puzzle puzzle, Layout layout) {
        List<Integer> cellOfSlot = puzzle.grid().cellOfSlot();
        List<Slot> slots = new ArrayList<>();
        for (Layout.Point centre : layout.slots()) {
            slots.add(new Slot(Circle.at(centre, Layout.PIECE_RADIUS), cellOfSlot.get(slots.size())));
        }
        List<Disc> discs = new ArrayList<>();
        for (Layout.Disc disc : layout.discs()) {
            List<Integer> cells = new ArrayList<>();
            disc.ring().slots().forEach(slot -> cells.add(cellOfSlot.get(slot)));
            discs.add(new Disc(Circle.at(disc.centre(), disc.radius()), disc.ring().name(), cells));
        }
        List<Look> pieces = new ArrayList<>();
        for (var look : puzzle.picture().looks()) {
            pieces.add(new Look(puzzle.label(look.piece()), look.colour(), look.symbol().map(Symbol::path).orElse("")));
        }
        return new DiscsView(layout.reach(), Layout.PIECE_RADIUS, slots, discs, pieces);
    }
}
