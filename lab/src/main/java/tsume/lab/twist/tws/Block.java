package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tsume.lab.twist.Permutation;
import tsume.lab.twist.PieceSet;
import tsume.lab.twist.State;
import tsume.lab.twist.Unusable;

/** The lines between a heading and its {@code End}: for some sets, a line of pieces and perhaps one of twists. */
final class Block {
    static final int MAX_PIECE = 255;

    private final Line heading;
    private final List<PieceSet> sets;
    private final int firstNumber;
    private final Map<String, List<Line>> rows;

    Block(Line heading, List<PieceSet> sets, int firstNumber, Map<String, List<Line>> rows) {
        this.heading = heading;
        this.sets = sets;
        this.firstNumber = firstNumber;
        this.rows = rows;
    }

    static Block read(Line heading, Iterator<Line> lines, List<PieceSet> sets, int firstNumber) {
        Map<String, List<Line>> rows = new HashMap<>();
        Line name = null;
        PieceSet set = null;
        List<Line> numbers = new ArrayList<>();
        while (lines.hasNext()) {
            Line line = lines.next();
            if (holdsNumbers(line)) {
                numbers.add(checkedRow(line, set, numbers.size()));
                continue;
            }
            if (name != null && numbers.isEmpty()) {
                throw name.fault(
                        "set " + Unusable.quote(name.first()) + " has no numbers; list its pieces on the next line");
            }
            if (line.keyword().equals("end")) {
                line.expect("End");
                return new Block(heading, sets, firstNumber, rows);
            }
            name = line;
            set = named(line, sets);
            numbers = new ArrayList<>();
            if (rows.put(set.name(), numbers) != null) {
                throw line.fault("set " + Unusable.quote(set.name()) + " comes twice in one block; keep one");
            }
        }
        throw unclosed(heading);
    }

    static Unusable unclosed(Line heading) {
        return heading.fault(Unusable.quote(heading.first()) + " is never closed; add a line 'End'");
    }

    static boolean holdsNumbers(Line line) {
        char first = line.first().charAt(0);
        return first == '?' || (first >= '0' && first <= '9');
    }

    private static Line checkedRow(Line line, @Nullable PieceSet set, int rowsBefore) {
        if (set == null || rowsBefore == 2) {
            throw line.fault("these numbers belong to no set; give a set's name, its pieces, then its orientations");
        }
        if (line.words().size() != set.size()) {
            throw line.fault("there are " + line.words().size() + " numbers for set " + Unusable.quote(set.name())
                    + "; give " + set.size());
        }
        return line;
    }

    private static PieceSet named(Line line, List<PieceSet> sets) {
        for (PieceSet set : sets) {
            if (set.name().equals(line.first())) {
                line.expect(set.name());
                return set;
            }
        }
        throw line.fault(Unusable.quote(line.first()) + " is not a set; name one from a Set line, such as "
                + Unusable.quote(sets.get(0).name()) + ", or close the block with 'End'");
    }

    /** A set that is left out has distinct pieces, in order. */
    State goal() {
        State.Builder goal = new State.Builder(stickers());
        for (PieceSet set : sets) {
            Map<Integer, Boolean> wild = new HashMap<>();
            for (int slot = 0; slot < set.size(); slot++) {
                int piece = piece(set, slot, MAX_PIECE - 1);
                int twist = twist(set, slot);
                Boolean earlier = wild.put(piece, twist == State.ANY_TWIST);
                if (earlier != null && earlier != (twist == State.ANY_TWIST)) {
                    throw row(set, 1)
                            .fault("only some copies of piece " + (piece + firstNumber)
                                    + " have '?'; give it to all or none");
                }
                goal.put(set, slot, piece, twist);
            }
        }
        return goal.build();
    }

    /** A set that is left out is solved. */
    State scramble(State goal) {
        State.Builder state = new State.Builder(stickers());
        for (PieceSet set : sets) {
            if (rows.containsKey(set.name())) {
                putScrambled(set, goal, state);
            } else {
                putSolved(set, goal, state);
            }
        }
        return state.build();
    }

    /** {@code Move}, which counts from 1, lists a twist at the slot that the piece leaves, and not where it lands. */
    Permutation move() {
        int[] images = new int[stickers()];
        for (PieceSet set : sets) {
            boolean[] used = new boolean[set.size()];
            for (int slot = 0; slot < set.size(); slot++) {
                int source = piece(set, slot, set.size() - 1);
                if (used[source]) {
                    throw row(set, 0).fault((source + firstNumber) + " comes twice in a move; list each slot once");
                }
                used[source] = true;
                int listedAt = firstNumber == 1 ? source : slot;
                set.carry(
                        images,
                        source,
                        slot,
                        has(set, 1) ? row(set, 1).number(listedAt, 0, set.orientations() - 1) : 0);
            }
        }
        return new Permutation(images);
    }

    private void putScrambled(PieceSet set, State goal, State.Builder state) {
        int[] left = new int[MAX_PIECE];
        boolean[] wild = new boolean[MAX_PIECE];
        for (int slot = 0; slot < set.size(); slot++) {
            left[goal.piece(set, slot)]++;
            wild[goal.piece(set, slot)] = goal.twist(set, slot) == State.ANY_TWIST;
        }
        for (int slot = 0; slot < set.size(); slot++) {
            int piece = piece(set, slot, MAX_PIECE - 1);
            int twist = twist(set, slot);
            if (left[piece]-- == 0) {
                throw row(set, 0)
                        .fault("set " + Unusable.quote(set.name()) + " has more of piece " + (piece + firstNumber)
                                + " than the goal; use the goal's pieces, counted from " + firstNumber);
            }
            if (twist == State.ANY_TWIST && !wild[piece]) {
                throw row(set, 1)
                        .fault("piece " + (piece + firstNumber)
                                + " has '?' here but not in the goal; give its orientation");
            }
            state.put(set, slot, piece, wild[piece] ? State.ANY_TWIST : twist);
        }
    }

    private void putSolved(PieceSet set, State goal, State.Builder state) {
        for (int slot = 0; slot < set.size(); slot++) {
            int twist = goal.twist(set, slot);
            // twsearch would keep the pieces but zero their twists, which few authors can mean.
            if (twist != 0 && twist != State.ANY_TWIST) {
                throw heading.fault("set " + Unusable.quote(set.name())
                        + " is left out, which is unclear as the goal twists it; list the set");
            }
            state.put(set, slot, goal.piece(set, slot), twist);
        }
    }

    private int piece(PieceSet set, int slot, int greatest) {
        return has(set, 0) ? row(set, 0).number(slot, firstNumber, greatest + firstNumber) - firstNumber : slot;
    }

    private int twist(PieceSet set, int slot) {
        if (!has(set, 1)) {
            return 0;
        }
        if (row(set, 1).words().get(slot).equals("?")) {
            return set.orientations() == 1 ? 0 : State.ANY_TWIST;
        }
        return row(set, 1).number(slot, 0, set.orientations() - 1);
    }

    private boolean has(PieceSet set, int row) {
        return rows.getOrDefault(set.name(), List.of()).size() > row;
    }

    private Line row(PieceSet set, int row) {
        return rows.getOrDefault(set.name(), List.of()).get(row);
    }

    private int stickers() {
        return sets.get(sets.size() - 1).endSticker();
    }
}
