package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Turn;

/** A move of a flat definition: {@code W: A1 B1 B2 A2}, or {@code M: (A1 B1)(A2 B2)} for rings that turn together. */
final class MoveLine {
    static final String BETWEEN_CELLS = " \t,;->→()";

    /** As many steps as a ring through every cell of the largest goal has. */
    private static final int MAX_ORDER = Grid.MAX_SIDE * Grid.MAX_SIDE;

    private final int number;
    private final String name;
    private final String text;

    MoveLine(int number, String name, String text) {
        this.number = number;
        this.name = name;
        this.text = text;
    }

    List<String> cellNames() {
        return Text.words(text, BETWEEN_CELLS);
    }

    Move move(Grid grid) {
        List<List<Integer>> cycles = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        for (String group : groups()) {
            List<Integer> cycle = new ArrayList<>();
            for (String cell : Text.words(group, BETWEEN_CELLS)) {
                int slot = grid.slotAt(grid.cellNamed(cell));
                if (slot < 0) {
                    throw new BadInput(Problem.RING_CELL, number, cell, grid.cellName(grid.cells() - 1));
                }
                FlatReader.refuseRepeat(!taken.add(slot), number, cell);
                cycle.add(slot);
            }
            if (cycle.size() < 2) {
                throw new BadInput(Problem.RING_LENGTH, number, name);
            }
            cycles.add(cycle);
        }
        Move move = new Move(name, Permutation.ofCycles(grid.slots(), cycles));
        if (move.order() > MAX_ORDER) {
            throw new BadInput(Problem.RING_ORDER, number, name, MAX_ORDER);
        }
        return move;
    }

    /** Turns are typed in either case, and a move called R2 would hide two steps of R. */
    void claimTurnNames(Move move, Set<String> taken) {
        int order = move.order();
        for (int steps = 1; steps < order; steps++) {
            String turn = Turn.clockwise(move, steps, order).toString();
            StringBuilder folded = new StringBuilder();
            for (int i = 0; i < turn.length(); i++) {
                folded.append(Character.toLowerCase(turn.charAt(i)));
            }
            FlatReader.refuseRepeat(!taken.add(folded.toString()), number, turn);
        }
    }

    /** Only brackets make several rings. Cells that are grouped in any other way could be one ring or several. */
    private List<String> groups() {
        List<String> groups = new ArrayList<>();
        List<String> pieces = Text.split(text, ")");
        boolean unclear = pieces.size() > 1
                && !Text.words(pieces.remove(pieces.size() - 1), " \t,;").isEmpty();
        for (String piece : pieces) {
            List<String> sides = Text.split(piece, "(");
            String group = sides.get(sides.size() - 1);
            unclear |= sides.size() != (text.indexOf(')') < 0 ? 1 : 2) || isSplit(group, "\t,;") || isSplit(group, " ");
            unclear |= sides.size() > 1 && !Text.words(sides.get(0), " \t,;").isEmpty();
            groups.add(group);
        }
        if (unclear) {
            throw new BadInput(Problem.RING_GROUPS, number, name);
        }
        return groups;
    }

    /** Whether these marks cut it into runs that each have several cells, and no arrow joins those. */
    private static boolean isSplit(String group, String marks) {
        List<String> runs = Text.words(group, marks);
        boolean split = runs.size() > 1;
        for (String run : runs) {
            split &= Text.words(run, BETWEEN_CELLS).size() > 1
                    && Text.trimmed(run, " ").equals(Text.trimmed(run, " ->→"));
        }
        return split;
    }
}
