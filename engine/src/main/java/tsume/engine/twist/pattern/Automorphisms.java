package tsume.engine.twist.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Turn;

/**
 * Finds a puzzle's symmetries from its moves alone. It tries the ways to rename the moves that keep how each pair
 * interacts, and keeps those that some renaming of the stickers bears out. Missing one costs only speed.
 */
final class Automorphisms {
    private static final int MOST = 120;
    /** In stickers moved: some hundredths of a second. */
    private static final long MAX_WORK = 5_000_000;

    private final Colours colours;
    private final List<Permutation> turns;
    private final Map<Permutation, Integer> turnNumbers = new HashMap<>();
    /** The single steps, either way. */
    private final List<Permutation> steps = new ArrayList<>();
    /** Which of the steps are clockwise, and so generate all turns. */
    private final List<Integer> generators = new ArrayList<>();

    private final int[][] interactions;
    private final int[] renamed;
    private final List<Automorphism> found = new ArrayList<>();
    private long work;

    private Automorphisms(Colours colours, List<Turn> all, List<Permutation> turns) {
        this.colours = colours;
        this.turns = turns;
        for (int turn = 0; turn < turns.size(); turn++) {
            turnNumbers.putIfAbsent(turns.get(turn), turn);
            if (all.get(turn).signedSteps() == 1) {
                generators.add(steps.size());
            }
            if (Math.abs(all.get(turn).signedSteps()) == 1) {
                steps.add(turns.get(turn));
            }
        }
        interactions = new int[steps.size()][steps.size()];
        renamed = new int[generators.size()];
    }

    /** The identity comes first. */
    static List<Automorphism> of(Colours colours, List<Turn> turns, List<Permutation> permutations) {
        Automorphisms search = new Automorphisms(colours, turns, permutations);
        search.found.add(
                new Automorphism(counting(colours.goal().length), counting(colours.count()), counting(turns.size())));
        search.rename(0);
        return search.found;
    }

    private void rename(int generator) {
        if (generator == renamed.length) {
            bearOut();
            return;
        }
        for (int step = 0; step < steps.size() && work < MAX_WORK && found.size() < MOST; step++) {
            renamed[generator] = step;
            boolean alike = true;
            for (int other = 0; alike && other <= generator; other++) {
                alike = interaction(generators.get(other), generators.get(generator))
                        == interaction(renamed[other], step);
            }
            if (alike) {
                rename(generator + 1);
            }
        }
    }

    /** A hash of the cycle lengths of one step after another, which no renaming changes. */
    private int interaction(int first, int second) {
        work++;
        if (interactions[first][second] == 0) {
            Permutation both = steps.get(first).then(steps.get(second));
            boolean[] seen = new boolean[both.size()];
            int hash = 0;
            for (int start = 0; start < seen.length; start++) {
                int length = 0;
                for (int sticker = start; !seen[sticker]; sticker = both.image(sticker), length++) {
                    seen[sticker] = true;
                }
                hash += length * length * length;
            }
            work += seen.length;
            interactions[first][second] = hash;
        }
        return interactions[first][second];
    }

    private void bearOut() {
        int[] goal = colours.goal();
        int[] stickers = new int[goal.length];
        int[] recoloured = new int[colours.count()];
        boolean[] orbitTaken = new boolean[goal.length];
        for (int first = 0; first < goal.length; first++) {
            if (colours.orbitOf(first) == first) {
                int image = 0;
                while (image < goal.length
                        && (orbitTaken[colours.orbitOf(image)] || !mapsOrbit(first, image, stickers, recoloured))) {
                    image++;
                }
                if (image == goal.length || work > MAX_WORK) {
                    return;
                }
                orbitTaken[colours.orbitOf(image)] = true;
            }
        }
        Permutation forth = new Permutation(stickers);
        Permutation back = forth.inverse();
        int[] renamedTurns = new int[turns.size()];
        for (int turn = 0; turn < renamedTurns.length; turn++) {
            Integer number = turnNumbers.get(back.then(turns.get(turn)).then(forth));
            if (number == null) {
                return;
            }
            renamedTurns[turn] = number;
        }
        work += (long) turns.size() * goal.length;
        found.add(new Automorphism(stickers, recoloured, renamedTurns));
    }

    /** One sticker's image settles its whole orbit's. Stickers and colours must both pair off one to one. */
    private boolean mapsOrbit(int first, int image, int[] stickers, int[] recoloured) {
        int[] goal = colours.goal();
        Pairing stickerPairs = new Pairing(goal.length);
        Pairing colourPairs = new Pairing(colours.count());
        int[] reached = new int[goal.length];
        int count = 0;
        reached[count++] = first;
        stickerPairs.pair(first, image);
        work += goal.length;
        for (int next = 0; next < count; next++) {
            int from = reached[next];
            stickers[from] = stickerPairs.partner(from);
            recoloured[goal[from]] = goal[stickers[from]];
            if (!colourPairs.pair(goal[from], goal[stickers[from]])) {
                return false;
            }
            for (int generator = 0; generator < renamed.length; generator++) {
                int to = steps.get(generators.get(generator)).image(from);
                if (stickerPairs.partner(to) < 0) {
                    reached[count++] = to;
                }
                if (!stickerPairs.pair(to, steps.get(renamed[generator]).image(stickers[from]))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int[] counting(int size) {
        int[] numbers = new int[size];
        Arrays.setAll(numbers, number -> number);
        return numbers;
    }

    /** A one-to-one map that is built a pair at a time. */
    private static final class Pairing {
        private final int[] forth;
        private final boolean[] taken;

        Pairing(int size) {
            forth = new int[size];
            taken = new boolean[size];
        }

        int partner(int from) {
            return forth[from] - 1;
        }

        /** False if either has another partner. */
        boolean pair(int from, int to) {
            if (forth[from] == 0 && !taken[to]) {
                forth[from] = to + 1;
                taken[to] = true;
            }
            return partner(from) == to;
        }
    }
}
