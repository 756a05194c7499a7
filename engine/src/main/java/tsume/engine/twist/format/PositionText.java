package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.BracketedRows;
import tsume.engine.text.RuledTable;
import tsume.engine.text.TypedLine;
import tsume.engine.text.Words;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** The step before {@link PositionReader}: it takes away titles and comments, and cuts a list into its positions. */
final class PositionText {
    private final Puzzle puzzle;
    private final Grid grid;
    private final PieceNames names;
    private final List<TypedLine> lines;
    private final boolean headed;

    PositionText(Puzzle puzzle, List<TypedLine> typed, Notes notes) {
        this.puzzle = puzzle;
        grid = puzzle.grid();
        names = new PieceNames(puzzle, puzzle.goal().distinctPieces());
        List<TypedLine> plain = RuledTable.in(BracketedRows.in(typed, notes), notes);
        TypedLine.noteComments(plain, TypedLine::hasComment, notes);
        lines = new ArrayList<>(plain);
        lines.removeIf(line -> line.hasComment() && line.words().isEmpty());
        List<TypedLine> filled = new ArrayList<>(lines);
        filled.removeIf(line -> line.words().isEmpty());
        int titles = 0;
        while (titles < Math.min(TypedLine.MAX_TITLE_LINES, filled.size() - 1) && isTitle(filled.get(titles))) {
            filled.get(titles).noteAsTitle(notes);
            lines.subList(0, lines.indexOf(filled.get(titles++)) + 1).clear();
        }
        // Plain text is spared the search, since the first comparison of records is slow to start on the JVM.
        boolean shortened = lines.size() < plain.size();
        headed =
                shortened && !filled.isEmpty() && plain.indexOf(filled.get(titles)) > lines.indexOf(filled.get(titles));
    }

    Position read() {
        return new PositionReader(puzzle, names, lines).read(headed);
    }

    List<TypedLine> positions() {
        List<TypedLine> positions = new ArrayList<>();
        for (int next = 0; next < lines.size(); next++) {
            List<String> cells = cellsOf(next);
            if (!cells.isEmpty()) {
                TypedLine first = lines.get(next);
                boolean picture = cells.size() <= grid.width()
                        && !grid.isWhole(cells.size())
                        && !grid.isWhole(first.fields().size());
                // Corners in its first and last rows show that the empty rows between them belong to a grid.
                boolean keepEmptyRows = startsWithCorner(next) && startsWithCorner(next + grid.height() - 1);
                List<String> texts = new ArrayList<>(List.of(first.text()));
                while (picture && texts.size() < grid.height() && ++next < lines.size()) {
                    if (keepEmptyRows || !cellsOf(next).isEmpty()) {
                        texts.add(lines.get(next).text());
                    }
                }
                positions.add(new TypedLine(first.number(), Text.join("\n", texts)));
            }
        }
        return positions;
    }

    private List<String> cellsOf(int line) {
        return names.cellsIn(
                line < lines.size() ? Text.join(" ", lines.get(line).words()) : "");
    }

    private boolean startsWithCorner(int line) {
        List<String> cells = cellsOf(line);
        return !cells.isEmpty() && names.isNoSlot(cells.get(0));
    }

    /**
     * A title holds a word or no cell at all, more than a slip's worth of what is no cell, and no more than half of the pieces. Letters inside its
     * words do not count as pieces, unless there are just as many as a position has.
     */
    private boolean isTitle(TypedLine line) {
        String text = Text.join(" ", line.words());
        int length = names.cellsIn(text).size();
        Set<Character> pieces = new HashSet<>();
        int strange = 0;
        for (String word : line.words()) {
            List<String> cells = names.cellsIn(word);
            List<String> others = new ArrayList<>(cells);
            others.removeIf(names::isCell);
            strange += others.size();
            boolean prose =
                    !grid.isWhole(length) && !grid.isWhole(cells.size()) && others.size() > 1 && Words.areIn(word);
            for (String cell : cells) {
                if (!prose && names.has(cell) && !cell.equals(".")) {
                    pieces.add(names.piece(cell));
                }
            }
        }
        return strange > 1
                && (Words.areIn(text) || strange == length)
                && 2 * pieces.size() <= new Target(puzzle.goal()).pieces().length();
    }
}
