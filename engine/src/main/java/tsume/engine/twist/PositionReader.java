package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** Checks a typed position against a puzzle, and names the first thing that is wrong with it. */
final class PositionReader {
    private static final String COLOURS = "緑青赤黒";
    private static final String COLOUR_LETTERS = "GBRK";

    private final Puzzle puzzle;
    private final String text;
    private final String pieces;
    private final List<String> labels = new ArrayList<>();

    PositionReader(Puzzle puzzle, String text) {
        this.puzzle = puzzle;
        this.text = text;
        pieces = puzzle.goal().distinctPieces();
        for (int i = 0; i < pieces.length(); i++) {
            labels.add(puzzle.label(pieces.charAt(i)));
        }
    }

    Position read() {
        List<String> typed = cells();
        Grid grid = puzzle.grid();
        if (typed.size() != grid.cells() && typed.size() != grid.slots()) {
            throw new BadInput(Problem.POSITION_LENGTH, text, typed.size(), grid.cells(), grid.slots());
        }
        StringBuilder slots = new StringBuilder();
        for (int i = 0; i < typed.size(); i++) {
            boolean unused = typed.size() == grid.cells() && grid.slotAt(i) < 0;
            if (unused != typed.get(i).equalsIgnoreCase(String.valueOf(Grid.UNUSED))) {
                throw new BadInput(Problem.POSITION_CORNER, text, puzzle.format(puzzle.goal()));
            }
            if (!unused) {
                slots.append(piece(typed.get(i)));
            }
        }
        return withEveryPiece(new Position(slots.toString()));
    }

    List<String> cells() {
        List<String> cells = new ArrayList<>();
        for (String line : Text.split(Symbols.plain(text), "\r\n")) {
            for (String word : Text.split(Text.split(line, "#").get(0), " /" + Symbols.DELIMITERS)) {
                cells.addAll(indexOf(word) >= 0 ? List.of(word) : Symbols.of(word));
            }
        }
        return cells;
    }

    private char piece(String typed) {
        int index = indexOf(typed);
        if (index < 0) {
            String allowed = Text.join(puzzle.longNames().isEmpty() ? "" : " ", labels);
            throw new BadInput(Problem.POSITION_SYMBOL, text, typed, allowed);
        }
        return pieces.charAt(index);
    }

    private int indexOf(String typed) {
        int index = labels.indexOf(typed);
        int colour = typed.length() == 1 ? COLOURS.indexOf(typed.charAt(0)) : -1;
        String meant = colour < 0 ? typed : COLOUR_LETTERS.substring(colour, colour + 1);
        for (int i = 0; index < 0 && i < labels.size(); i++) {
            index = labels.get(i).equalsIgnoreCase(meant) ? i : -1;
        }
        return index;
    }

    private Position withEveryPiece(Position position) {
        for (int i = 0; i < pieces.length(); i++) {
            char piece = pieces.charAt(i);
            int wanted = puzzle.goal().count(piece);
            if (piece != Position.BLANK && position.count(piece) != wanted) {
                throw new BadInput(Problem.POSITION_PIECES, text, labels.get(i), position.count(piece), wanted);
            }
        }
        return position;
    }
}
