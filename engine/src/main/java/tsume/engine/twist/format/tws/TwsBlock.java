package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** The lines between a heading and its {@code End}: for some sets, a line of pieces and perhaps one of twists. */
final class TwsBlock {
    static final int MAX_PIECE = 255;

    private final TwsLine heading;
    private final List<PieceSet> sets;
    private final int firstNumber;
    private final Map<String, List<TwsLine>> rows;

    TwsBlock(TwsLine heading, List<PieceSet> sets, int firstNumber, Map<String, List<TwsLine>> rows) {
        this.heading = heading;
        this.sets = sets;
        this.firstNumber = firstNumber;
        this.rows = rows;
    }

    static TwsBlock read(TwsLine heading, Iterator<TwsLine> lines, List<PieceSet> sets, int firstNumber) {
        Map<String, List<TwsLine>> rows = new HashMap<>();
        TwsLine name = null;
        PieceSet set = null;
        List<TwsLine> numbers = new ArrayList<>();
        while (lines.hasNext()) {
            TwsLine line = lines.next();
            if (holdsNumbers(line)) {
                numbers.add(checkedRow(line, set, numbers.size()));
                continue;
            }
            if (name != null && numbers.isEmpty()) {
                throw name.fault(TwsProblem.SET_WITHOUT_NUMBERS, name.first());
            }
            if (line.keyword().equals("end")) {
                line.expect("End");
                return new TwsBlock(heading, sets, firstNumber, rows);
            }
            name = line;
            set = named(line, sets);
            numbers = new ArrayList<>();
            if (rows.put(set.name(), numbers) != null) {
                throw line.fault(TwsProblem.SET_TWICE_IN_BLOCK, set.name());
            }
        }
        throw unclosed(heading);
    }

    static BadTws unclosed(TwsLine heading) {
        return heading.fault(TwsProblem.UNCLOSED_BLOCK, heading.first());
    }

    static boolean holdsNumbers(TwsLine line) {
        char first = line.first().charAt(0);
        return first == '?' || (first >= '0' && first <= '9');
    }

    private static TwsLine checkedRow(TwsLine line, @Nullable PieceSet set, int rowsBefore) {
        if (set == null || rowsBefore == 2) {
            throw line.fault(TwsProblem.NUMBERS_WITHOUT_SET);
        }
        if (line.words().size() != set.size()) {
            throw line.fault(TwsProblem.ROW_LENGTH, line.words().size(), set.name(), set.size());
        }
        return line;
    }

    private static PieceSet named(TwsLine line, List<PieceSet> sets) {
        for (PieceSet set : sets) {
            if (set.name().equals(line.first())) {
                line.expect(set.name());
                return set;
            }
        }
        throw line.fault(TwsProblem.UNKNOWN_SET, line.first(), sets.get(0).name());
    }

    /** A set that is left out has distinct pieces, in order. */
    Position goal() {
        char[] goal = new char[stickers()];
        for (PieceSet set : sets) {
            Map<Integer, Boolean> wild = new HashMap<>();
            for (int slot = 0; slot < set.size(); slot++) {
                int piece = piece(set, slot, MAX_PIECE - 1);
                int twist = twist(set, slot);
                Boolean earlier = wild.put(piece, twist == PieceSet.ANY_TWIST);
                if (earlier != null && earlier != (twist == PieceSet.ANY_TWIST)) {
                    throw row(set, 1).fault(TwsProblem.PARTLY_ANY_TWIST, piece + firstNumber);
                }
                set.put(goal, slot, piece, twist);
            }
        }
        return Position.of(goal);
    }

    /** A set that is left out is solved. */
    Position scramble(Puzzle puzzle) {
        Position goal = puzzle.goal();
        char[] position = new char[stickers()];
        for (PieceSet set : sets) {
            if (rows.containsKey(set.name())) {
                putScrambled(set, goal, TwsNotation.definedGoal(puzzle), position);
            } else {
                putSolved(set, goal, position);
            }
        }
        Position scrambled = Position.of(position);
        puzzle.firstIllegalIn(scrambled).ifPresent(illegal -> {
            throw heading.fault(
                    TwsProblem.ILLEGAL_POSITION, illegal.set().name(), illegal.piece() + 1, illegal.slot() + 1);
        });
        return scrambled;
    }

    /** {@code Move}, which counts from 1, lists a twist at the slot that the piece leaves, and not where it lands. */
    Permutation move() {
        int[] images = new int[stickers()];
        for (PieceSet set : sets) {
            boolean[] used = new boolean[set.size()];
            for (int slot = 0; slot < set.size(); slot++) {
                int source = piece(set, slot, set.size() - 1);
                if (used[source]) {
                    throw row(set, 0).fault(TwsProblem.SLOT_TWICE, source + firstNumber);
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

    private void putScrambled(PieceSet set, Position goal, Position definedGoal, char[] position) {
        int[] countsAs = IntStream.range(0, MAX_PIECE).toArray();
        int[] left = new int[MAX_PIECE];
        boolean[] wild = new boolean[MAX_PIECE];
        for (int slot = 0; slot < set.size(); slot++) {
            countsAs[set.piece(definedGoal, slot)] = set.piece(goal, slot);
            left[set.piece(goal, slot)]++;
            wild[set.piece(goal, slot)] = set.twist(goal, slot) == PieceSet.ANY_TWIST;
        }
        for (int slot = 0; slot < set.size(); slot++) {
            int typed = piece(set, slot, MAX_PIECE - 1);
            int piece = countsAs[typed];
            int twist = twist(set, slot);
            if (left[piece]-- == 0) {
                throw row(set, 0).fault(TwsProblem.EXTRA_PIECE, set.name(), typed + firstNumber, firstNumber);
            }
            if (twist == PieceSet.ANY_TWIST && !wild[piece]) {
                throw row(set, 1).fault(TwsProblem.ANY_TWIST_NOT_IN_GOAL, typed + firstNumber);
            }
            set.put(position, slot, piece, wild[piece] ? PieceSet.ANY_TWIST : twist);
        }
    }

    private void putSolved(PieceSet set, Position goal, char[] position) {
        for (int slot = 0; slot < set.size(); slot++) {
            int twist = set.twist(goal, slot);
            // twsearch would keep the pieces but zero their twists, which few authors can mean.
            if (twist != 0 && twist != PieceSet.ANY_TWIST) {
                throw heading.fault(TwsProblem.TWISTED_SET_LEFT_OUT, set.name());
            }
            set.put(position, slot, set.piece(goal, slot), twist);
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
            return set.orientations() == 1 ? 0 : PieceSet.ANY_TWIST;
        }
        return row(set, 1).number(slot, 0, set.orientations() - 1);
    }

    private boolean has(PieceSet set, int row) {
        return rows.getOrDefault(set.name(), List.of()).size() > row;
    }

    private TwsLine row(PieceSet set, int row) {
        return rows.getOrDefault(set.name(), List.of()).get(row);
    }

    private int stickers() {
        return sets.get(sets.size() - 1).endSticker();
    }
}
