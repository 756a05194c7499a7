package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;

/** A path over free cells, given by its corners, with the two tiles that it joins first and last. */
public record Route(List<Cell> corners) {
    public Route {
        corners = List.copyOf(corners);
    }

    public int bends() {
        return corners.size() - 2;
    }

    /** Every cell that it passes, in order, both tiles included. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(corners.subList(0, 1));
        for (Cell corner : corners) {
            for (Cell cell = cells.get(cells.size() - 1); !cell.equals(corner); cells.add(cell)) {
                cell = new Cell(
                        cell.column() + Integer.signum(corner.column() - cell.column()),
                        cell.row() + Integer.signum(corner.row() - cell.row()));
            }
        }
        return cells;
    }

    /** The number of steps from cell to cell. */
    public int length() {
        int length = 0;
        for (int i = 1; i < corners.size(); i++) {
            length += Cell.apart(corners.get(i - 1).index(), corners.get(i).index());
        }
        return length;
    }
}
