package tsume.engine.twist.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * The canonical sequences of a puzzle's turns. Moves that commute come in the order of the definition, and steps of one
 * move never add up to fewer. Of all the ways to reorder a shortest solution, exactly one is canonical. Where
 * positions can be illegal, a reordering may not be a solution, so each counts on its own.
 */
public final class TurnOrder {
    /** In turns, over all situations. A puzzle with hundreds of moves has too many to remember. */
    private static final int MOST_REMEMBERED = 1 << 20;

    private final List<Turn> turns;
    private final int[] moveOf;
    /** For each turn, how often it may come in a row. */
    private final int[] longestRun;
    /** For each turn whose longest run is a half turn, the turn that makes it the other way round. Or else -1. */
    private final int[] otherWay;
    /** For each move, the others that commute with it. */
    private final List<BitSet> commuting = new ArrayList<>();

    private final Map<Situation, Followers> known = new HashMap<>();
    private final Followers start;
    private final boolean listsEveryOrder;
    private boolean full;

    /** What decides the turns that may follow: the moves that had their chance, and the latest run of one turn. */
    private static final class Situation {
        final BitSet passed;
        final int turn;
        final int run;

        Situation(BitSet passed, int turn, int run) {
            this.passed = passed;
            this.turn = turn;
            this.run = run;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Situation that
                    && passed.equals(that.passed)
                    && turn == that.turn
                    && run == that.run;
        }

        @Override
        public int hashCode() {
            return (passed.hashCode() * 31 + turn) * 31 + run;
        }
    }

    /** The turns that may follow some sequence. */
    final class Followers {
        final int[] allowed;
        private final Situation situation;
        private final @Nullable Followers[] next = new Followers[turns.size()];

        private Followers(Situation situation) {
            this.situation = situation;
            int[] found = new int[turns.size()];
            int count = 0;
            for (int turn = 0; turn < found.length; turn++) {
                if (turn == situation.turn || !situation.passed.get(moveOf[turn])) {
                    found[count++] = turn;
                }
            }
            allowed = Arrays.copyOf(found, count);
        }

        /** Threads may race here, since all get the same object and its fields are final. */
        Followers after(int turn) {
            Followers followers = next[turn];
            if (followers == null) {
                followers = followersAfter(situation, turn);
                next[turn] = full ? null : followers;
            }
            return followers;
        }
    }

    public TurnOrder(Puzzle puzzle, Metric metric) {
        turns = SearchTurns.of(puzzle, metric);
        moveOf = new int[turns.size()];
        longestRun = new int[turns.size()];
        otherWay = new int[turns.size()];
        Arrays.fill(otherWay, -1);
        boolean reorders = !puzzle.hasIllegalPositions();
        List<Permutation> moves = new ArrayList<>();
        for (int turn = 0, order = 0; turn < moveOf.length; turn++) {
            Move move = turns.get(turn).move();
            boolean first =
                    turn == 0 || !move.name().equals(turns.get(turn - 1).move().name());
            if (first) {
                moves.add(move.permutation());
                order = move.order();
            }
            moveOf[turn] = moves.size() - 1;
            if (metric == Metric.HALF) {
                longestRun[turn] = 1;
            } else if (metric == Metric.CLOCKWISE || !reorders || order == Permutation.MAX_ORDER) {
                longestRun[turn] = order == Permutation.MAX_ORDER ? Integer.MAX_VALUE : order - 1;
            } else {
                longestRun[turn] = (first ? order : order - 1) / 2;
                if (!first && order % 2 == 0) {
                    otherWay[turn - 1] = turn;
                }
            }
        }
        findCommuting(moves, reorders);
        listsEveryOrder = puzzle.isFlat();
        start = new Followers(new Situation(new BitSet(), -1, 0));
    }

    List<Turn> turns() {
        return turns;
    }

    Followers start() {
        return start;
    }

    /** Adds the turns that some reordering of a canonical sequence starts with. */
    void addFirstTurns(int[] sequence, BitSet firstTurns) {
        BitSet free = new BitSet();
        free.set(0, commuting.size());
        for (int i = 0; i < sequence.length; i++) {
            int turn = sequence[i];
            if (free.get(moveOf[turn])) {
                firstTurns.set(turn);
                if (isHalfTurnAt(sequence, i)) {
                    firstTurns.set(otherWay[turn]);
                }
            }
            free.and(commuting.get(moveOf[turn]));
        }
    }

    /**
     * What a canonical sequence stands for in a list of up to so many solutions. On a flat puzzle that is each of its
     * orders, since the order decides how often a player changes discs. Cubers count them as one.
     */
    List<int[]> listed(int[] canonical, int most) {
        List<int[]> all = new ArrayList<>(List.of(canonical));
        Set<String> seen = new HashSet<>(Set.of(Arrays.toString(canonical)));
        for (int next = 0; listsEveryOrder && next < all.size() && all.size() < most; next++) {
            for (int[] variant : variants(all.get(next))) {
                if (all.size() < most && seen.add(Arrays.toString(variant))) {
                    all.add(variant);
                }
            }
        }
        return all;
    }

    /** Each with two commuting neighbours swapped, or with a half turn made the other way round. */
    private List<int[]> variants(int[] sequence) {
        List<int[]> variants = new ArrayList<>();
        for (int i = 0; i < sequence.length; i++) {
            int turn = sequence[i];
            if (i > 0 && commuting.get(moveOf[turn]).get(moveOf[sequence[i - 1]])) {
                int[] swapped = sequence.clone();
                swapped[i] = sequence[i - 1];
                swapped[i - 1] = turn;
                variants.add(swapped);
            }
            if (isHalfTurnAt(sequence, i)) {
                int[] reversed = sequence.clone();
                Arrays.fill(reversed, i, i + longestRun[turn], otherWay[turn]);
                variants.add(reversed);
            }
        }
        return variants;
    }

    private boolean isHalfTurnAt(int[] sequence, int first) {
        return otherWay[sequence[first]] >= 0 && runAt(sequence, first) == longestRun[sequence[first]];
    }

    private static int runAt(int[] sequence, int first) {
        int end = first;
        while (end < sequence.length && sequence[end] == sequence[first]) {
            end++;
        }
        return end - first;
    }

    private synchronized Followers followersAfter(Situation before, int turn) {
        int move = moveOf[turn];
        BitSet passed = (BitSet) before.passed.clone();
        passed.set(0, move);
        passed.and(commuting.get(move));
        passed.set(move);
        int run = turn == before.turn ? before.run + 1 : 1;
        Situation situation = run < longestRun[turn] ? new Situation(passed, turn, run) : new Situation(passed, -1, 0);
        Followers followers = known.get(situation);
        if (followers == null) {
            followers = new Followers(situation);
            full = (long) known.size() * turns.size() > MOST_REMEMBERED;
            if (!full) {
                known.put(situation, followers);
            }
        }
        return followers;
    }

    private void findCommuting(List<Permutation> moves, boolean reorders) {
        for (int move = 0; move < moves.size(); move++) {
            commuting.add(new BitSet());
            for (int other = 0; reorders && other < move; other++) {
                if (commute(moves.get(move), moves.get(other))) {
                    commuting.get(move).set(other);
                    commuting.get(other).set(move);
                }
            }
        }
    }

    private static boolean commute(Permutation first, Permutation second) {
        int sticker = 0;
        while (sticker < first.size() && second.image(first.image(sticker)) == first.image(second.image(sticker))) {
            sticker++;
        }
        return sticker == first.size();
    }
}
