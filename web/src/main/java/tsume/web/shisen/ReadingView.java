package tsume.web.shisen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.picture.BoardReading;
import tsume.engine.shisen.picture.Box;
import tsume.engine.shisen.picture.Mark;
import tsume.engine.shisen.picture.Mending;

/**
 * What was read, to draw over the screenshot.
 *
 * @param pictures by face, the pixels of a tile that shows it well
 * @param queries missing while the board has no tile
 */
record ReadingView(
        Box box,
        int width,
        int height,
        int maxWidth,
        int maxHeight,
        List<ReadCell> cells,
        int tiles,
        int kinds,
        Map<Integer, Box> pictures,
        Optional<Queries> queries) {

    /** {@code copies} cells have its picture. Its kind has an odd number of tiles if it is {@code odd}. */
    record ReadCell(Cell cell, Role role, int kind, int copies, boolean unsure, boolean odd) {}

    enum Role {
        TILE,
        WALL,
        EMPTY
    }

    /** For the solver page and for a game. Neither has anything of the image in it. */
    record Queries(String solve, String play) {}

    static ReadingView of(BoardReading reading, Rules paths) {
        List<Cell> unsure = reading.unsure();
        List<ReadCell> cells = new ArrayList<>();
        List<Integer> kinds = new ArrayList<>();
        Map<Integer, Box> pictures = new LinkedHashMap<>();
        for (int i = 0; i < reading.marks().size(); i++) {
            Cell cell = reading.cell(i);
            Mark mark = reading.mark(cell);
            Role role = mark.isTile() ? Role.TILE : mark.kind() == Mark.WALL ? Role.WALL : Role.EMPTY;
            boolean odd = mark.isTile() && reading.count(mark.kind()) % 2 == 1;
            int copies = new Mending(reading, cell, true).copies();
            cells.add(new ReadCell(cell, role, mark.kind(), copies, unsure.contains(cell), odd));
            if (mark.isTile() && !kinds.contains(mark.kind())) {
                kinds.add(mark.kind());
            }
            if (mark.isTile() && !(mark.doubted() && pictures.containsKey(mark.picture()))) {
                pictures.put(mark.picture(), reading.boxOf(cell));
            }
        }
        Board read = reading.board();
        Board board = read.under(paths.with(read.rules().matching()));
        return new ReadingView(
                reading.box(),
                reading.size().width(),
                reading.size().height(),
                Size.MAX_WIDTH,
                Size.MAX_HEIGHT,
                cells,
                board.tileCount(),
                kinds.size(),
                pictures,
                board.isCleared()
                        ? Optional.empty()
                        : Optional.of(new Queries(
                                board.query(), Setup.practiceOn(board).query())));
    }
}
