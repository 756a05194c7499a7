package tsume.web.twist;

import tsume.engine.twist.Puzzle;

/** @param spaced whether a position sets its pieces apart with spaces and slashes, as it does where names are long */
record GridView(int width, int height, String goal, boolean spaced) {
    static GridView of(Puzzle puzzle) {
        return new GridView(
                puzzle.grid().width(),
                puzzle.grid().height(),
                puzzle.format(puzzle.goal()),
                !puzzle.picture().longNames().isEmpty());
    }
}
