package tsume.engine.shisen;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What the border is worth on a filled layout: the pairs of places along each side, and how many of them link. */
public record Edges(Side top, Side bottom, Side left, Side right, int edgeTiles) {
    public record Side(int tiles, int pairs, int linked) {}

    public static Edges of(Size size) {
        return of(Layout.of(size), Rules.STANDARD);
    }

    public static Edges of(Layout layout, Rules rules) {
        Board full = layout.blanks().under(rules);
        Size size = full.size();
        List<Cell> top = cells(full, cell -> cell.row() == 1);
        List<Cell> bottom = cells(full, cell -> cell.row() == size.height());
        List<Cell> left = cells(full, cell -> cell.column() == 1);
        List<Cell> right = cells(full, cell -> cell.column() == size.width());
        Set<Cell> all = new HashSet<>();
        List.of(top, bottom, left, right).forEach(all::addAll);
        return new Edges(side(full, top), side(full, bottom), side(full, left), side(full, right), all.size());
    }

    private static List<Cell> cells(Board board, Predicate<Cell> wanted) {
        return board.tiles().stream().filter(wanted).toList();
    }

    private static Side side(Board full, List<Cell> cells) {
        int pairs = 0;
        int linked = 0;
        for (int i = 0; i < cells.size(); i++) {
            for (int j = 0; j < i; j++) {
                pairs++;
                linked += full.allows(new Move(cells.get(j), cells.get(i))) ? 1 : 0;
            }
        }
        return new Side(cells.size(), pairs, linked);
    }
}
