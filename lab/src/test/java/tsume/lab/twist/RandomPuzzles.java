package tsume.lab.twist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import tsume.engine.twist.format.tws.TwsNotation;
import tsume.engine.twist.group.Slots;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Small definitions with several sets, orientations, identical pieces, wildcards and moves that fix some slots. */
public final class RandomPuzzles {
    private static final int MOST_ARRANGEMENTS = 40_000;

    private RandomPuzzles() {}

    public static Puzzle of(long seed) {
        Random random = new Random(seed);
        while (true) {
            Puzzle puzzle = any(random, 1);
            double arrangements = new Slots(puzzle).arrangements().doubleValue();
            if (arrangements <= MOST_ARRANGEMENTS && (arrangements > 500 || random.nextInt(20) == 0)) {
                return puzzle;
            }
        }
    }

    /** Up to three times the slots, and so mostly too many positions to list. */
    public static Puzzle large(long seed) {
        return any(new Random(seed), 3);
    }

    /** With up to five placements that the goal does not have. */
    public static Puzzle withIllegal(long seed) {
        Puzzle puzzle = of(seed);
        Random random = new Random(seed);
        List<Illegal> illegal = new ArrayList<>();
        for (int tries = 0; tries < 5; tries++) {
            PieceSet set = puzzle.sets().get(random.nextInt(puzzle.sets().size()));
            Illegal placement =
                    new Illegal(set, random.nextInt(set.size()), set.piece(puzzle.goal(), random.nextInt(set.size())));
            if (!placement.occursIn(puzzle.goal()) && !illegal.contains(placement)) {
                illegal.add(placement);
            }
        }
        return puzzle.withIllegal(illegal);
    }

    /** Any shuffling and twisting of some slots of each set. */
    public static Permutation permutation(List<PieceSet> sets, Random random) {
        int[] images = new int[sets.get(sets.size() - 1).endSticker()];
        for (PieceSet set : sets) {
            List<Integer> slots =
                    new ArrayList<>(IntStream.range(0, set.size()).boxed().toList());
            Collections.shuffle(slots, random);
            int cycle = random.nextInt(Math.min(set.size(), 6) + 1);
            boolean twisting = random.nextInt(3) > 0;
            for (int i = 0; i < set.size(); i++) {
                int twist = twisting && i < cycle ? random.nextInt(set.orientations()) : 0;
                set.carry(images, slots.get(i), slots.get(i < cycle ? (i + 1) % cycle : i), twist);
            }
        }
        return new Permutation(images);
    }

    private static Puzzle any(Random random, int scale) {
        List<PieceSet> sets = new ArrayList<>();
        int stickers = 0;
        for (int count = 1 + random.nextInt(3); sets.size() < count; ) {
            int orientations = random.nextBoolean() ? 1 : 2 + random.nextInt(3);
            sets.add(new PieceSet(
                    "S" + sets.size(), 1 + random.nextInt(scale * (count == 1 ? 12 : 6)), orientations, stickers));
            stickers = sets.get(sets.size() - 1).endSticker();
        }
        char[] goal = new char[stickers];
        for (PieceSet set : sets) {
            int kinds = random.nextBoolean() ? 0 : 1 + random.nextInt(set.size());
            int wild = set.orientations() > 1 && random.nextInt(3) == 0 ? random.nextInt() : 0;
            for (int slot = 0; slot < set.size(); slot++) {
                int piece = kinds == 0 ? slot : random.nextInt(kinds);
                set.put(
                        goal,
                        slot,
                        piece,
                        (wild >> piece & 1) == 1 ? PieceSet.ANY_TWIST : random.nextInt(set.orientations()));
            }
        }
        List<Move> moves = new ArrayList<>();
        for (int count = scale + random.nextInt(4 * scale); moves.size() < count; ) {
            moves.add(new Move("" + (char) ('A' + moves.size()), permutation(sets, random)));
        }
        return new Puzzle(
                "random", sets, Position.of(goal), moves, List.of(), new TwsNotation(1), Optional.empty(), Extras.NONE);
    }
}
