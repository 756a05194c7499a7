package tsume.engine.twist;

import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** Checks a typed position against a puzzle, and names the first thing that is wrong with it. */
final class PositionReader {
    private final Puzzle puzzle;
    private final String text;
    private final String pieces;

    PositionReader(Puzzle puzzle, String text) {
        this.puzzle = puzzle;
        this.text = text;
        pieces = puzzle.goal().distinctPieces();
    }

    Position read() {
        // Phones turn three dots into an ellipsis.
        String plain = Text.plain(text).replace("…", "...");
        String typed = Text.join("", Text.split(plain, " \t\r\n/"));
        Grid grid = puzzle.grid();
        if (typed.length() != grid.cells() && typed.length() != grid.slots()) {
            throw new BadInput(Problem.POSITION_LENGTH, text, typed.length(), grid.cells(), grid.slots());
        }
        StringBuilder slots = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            boolean unused = typed.length() == grid.cells() && grid.slotAt(i) < 0;
            if (unused != (Character.toLowerCase(typed.charAt(i)) == Grid.UNUSED)) {
                throw new BadInput(Problem.POSITION_CORNER, text, puzzle.format(puzzle.goal()));
            }
            if (!unused) {
                slots.append(piece(typed.charAt(i)));
            }
        }
        return withEveryPiece(new Position(slots.toString()));
    }

    private char piece(char typed) {
        char piece = pieces.indexOf(typed) >= 0 ? typed : Character.toUpperCase(typed);
        if (pieces.indexOf(piece) < 0) {
            throw new BadInput(Problem.POSITION_SYMBOL, text, typed, pieces);
        }
        return piece;
    }

    private Position withEveryPiece(Position position) {
        for (int i = 0; i < pieces.length(); i++) {
            char piece = pieces.charAt(i);
            int wanted = puzzle.goal().count(piece);
            if (piece != Position.BLANK && position.count(piece) != wanted) {
                throw new BadInput(Problem.POSITION_PIECES, text, piece, position.count(piece), wanted);
            }
        }
        return position;
    }
}
