package tsume.engine.twist.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * The ways of turning or mirroring a puzzle, with its pieces renamed to match, that keep every distance. They are found
 * from the definition: each takes slots to slots, turns to turns and the goal to itself.
 */
public final class Symmetries {
    private static final int FLIP_COLUMNS = 1;
    private static final int FLIP_ROWS = 2;
    private static final int TRANSPOSE = 4;

    private final String pieces;
    private final List<Symmetry> all = new ArrayList<>();

    public Symmetries(Puzzle puzzle, Metric metric) {
        pieces = puzzle.goal().distinctPieces();
        Grid grid = puzzle.grid();
        int candidates = grid.width() == grid.height() ? 2 * TRANSPOSE : TRANSPOSE;
        for (int flips = 0; flips < candidates; flips++) {
            Permutation destinations = slotDestinations(grid, flips);
            if (destinations != null && keepsTurns(puzzle.turns(metric), destinations)) {
                Symmetry symmetry = new Symmetry(destinations, puzzle.goal());
                if (symmetry.apply(puzzle.goal()).equals(puzzle.goal())) {
                    all.add(symmetry);
                }
            }
        }
    }

    /** How many there are, leaving the board as it is included. No class is larger. */
    public int count() {
        return all.size();
    }

    /** The different positions of this one's class, in alphabetical order. The first stands for the class. */
    public List<Position> classOf(Position position) {
        List<Position> members = new ArrayList<>();
        for (Symmetry symmetry : all) {
            Position image = symmetry.apply(position);
            if (!members.contains(image)) {
                members.add(image);
            }
        }
        members.sort(Comparator.comparing(Position::pieces));
        return members;
    }

    public Position representative(Position position) {
        return classOf(position).get(0);
    }

    /** Groups positions that are closed under symmetry, such as all those at one distance. */
    public List<List<Position>> classes(List<Position> positions) {
        Set<String> seen = new HashSet<>();
        List<List<Position>> classes = new ArrayList<>();
        for (Position position : positions) {
            if (!seen.contains(position.pieces())) {
                List<Position> members = classOf(position);
                members.forEach(member -> seen.add(member.pieces()));
                classes.add(members);
            }
        }
        return classes;
    }

    List<Symmetry> withoutIdentity() {
        return all.subList(1, all.size());
    }

    private static @Nullable Permutation slotDestinations(Grid grid, int flips) {
        int[] destinations = new int[grid.slots()];
        for (int slot = 0; slot < destinations.length; slot++) {
            int x = grid.cellOfSlot().get(slot) % grid.width();
            int y = grid.cellOfSlot().get(slot) / grid.width();
            x = (flips & FLIP_COLUMNS) == 0 ? x : grid.width() - 1 - x;
            y = (flips & FLIP_ROWS) == 0 ? y : grid.height() - 1 - y;
            destinations[slot] = grid.slotAt((flips & TRANSPOSE) == 0 ? y * grid.width() + x : x * grid.width() + y);
            if (destinations[slot] < 0) {
                return null;
            }
        }
        return new Permutation(destinations);
    }

    private static boolean keepsTurns(List<Turn> turns, Permutation destinations) {
        Set<Permutation> known = new HashSet<>();
        turns.forEach(turn -> known.add(turn.permutation()));
        Permutation sources = destinations.inverse();
        for (Permutation turn : known) {
            if (!known.contains(sources.then(turn).then(destinations))) {
                return false;
            }
        }
        return true;
    }

    final class Symmetry {
        private final Permutation destinations;
        private final char[] newNames = new char[pieces.length()];

        /** Each piece takes the name of the one on whose home it lands. */
        Symmetry(Permutation destinations, Position goal) {
            this.destinations = destinations;
            for (int piece = 0; piece < newNames.length; piece++) {
                int home = goal.pieces().indexOf(pieces.charAt(piece));
                newNames[piece] = goal.pieces().charAt(destinations.image(home));
            }
        }

        Permutation destinations() {
            return destinations;
        }

        /** A blank that the goal lacks stands for pieces that a stage ignores, and stays. */
        char rename(char piece) {
            return pieces.indexOf(piece) < 0 ? piece : newNames[pieces.indexOf(piece)];
        }

        Position apply(Position position) {
            char[] image = new char[destinations.size()];
            for (int slot = 0; slot < image.length; slot++) {
                image[destinations.image(slot)] = rename(position.pieces().charAt(slot));
            }
            return new Position(new String(image));
        }
    }
}
