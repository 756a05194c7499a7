package tsume.engine.shisen;

import java.util.List;

/** A path over free cells, given by its corners, with the two tiles that it joins first and last. */
public record Route(List<Cell> corners) {
    public Route {
        corners = List.copyOf(corners);
    }

    public int bends() {
        return corners.size() - 2;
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
