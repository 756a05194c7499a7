package tsume.engine.twist;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

/** Checks a typed position against a puzzle, and names the first thing that is wrong with it. */
final class PositionReader {
    private final Puzzle puzzle;
    private final Grid grid;
    private final PieceNames names;

    PositionReader(Puzzle puzzle) {
        this.puzzle = puzzle;
        grid = puzzle.grid();
        names = new PieceNames(puzzle, puzzle.goal().distinctPieces());
    }

    Position read(String text, Notes notes) {
        PositionText typed = new PositionText(grid, names, TypedLine.allOf(text), notes);
        List<String> cells = typed.cells();
        if (!grid.isWhole(cells.size())) {
            for (String cell : cells) {
                requireKnown(cell, typed);
            }
            throw new BadInput(Problem.POSITION_LENGTH, typed, cells.size(), grid.cells(), grid.slots());
        }
        StringBuilder slots = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            requireKnown(cell, typed);
            boolean unused = cells.size() == grid.cells() && grid.slotAt(i) < 0;
            if (unused ? !names.isNoSlot(cell) && !cell.equals(".") : names.isNoSlot(cell)) {
                throw new BadInput(Problem.POSITION_CORNER, typed, puzzle.format(puzzle.goal()));
            }
            if (!unused) {
                slots.append(cell.equals(".") ? Position.BLANK : names.piece(cell));
            }
        }
        if (!typed.breaksOnlyBetweenRows()) {
            throw new BadInput(Problem.POSITION_ROWS, typed, Text.join("/", puzzle.rows(puzzle.goal())));
        }
        return withEveryPiece(new Position(slots.toString()), typed);
    }

    List<TypedLine> split(String list) {
        List<TypedLine> positions = new PositionText(grid, names, TypedLine.allOf(list, list.length()), new Notes()).positions();
        // A lone position keeps its empty rows, which may be part of its grid.
        return positions.size() == 1 ? List.of(new TypedLine(positions.get(0).number(), list)) : positions;
    }

    private void requireKnown(String cell, PositionText typed) {
        if (!names.isCell(cell)) {
            String allowed = Text.join(puzzle.longNames().isEmpty() ? "" : " ", names.labels());
            throw new BadInput(Problem.POSITION_SYMBOL, typed, cell, allowed);
        }
    }

    private Position withEveryPiece(Position position, PositionText typed) {
        for (char piece : new Target(puzzle.goal()).pieces().toCharArray()) {
            int wanted = puzzle.goal().count(piece);
            if (position.count(piece) != wanted) {
                throw new BadInput(Problem.POSITION_PIECES, typed, puzzle.label(piece), position.count(piece), wanted);
            }
        }
        return position;
    }
}
