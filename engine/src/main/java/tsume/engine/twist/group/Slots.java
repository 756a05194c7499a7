package tsume.engine.twist.group;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Positions as one {@link Orbit} code a slot, orbit after orbit, for searches that visit them one at a time. */
public final class Slots {
    private final List<Orbit> orbits;
    private final int stickers;
    private final int count;
    /** For each orbit and twist, what that twist makes of each code. */
    private final int[][][] twisted;

    public Slots(Puzzle puzzle) {
        orbits = Orbit.of(puzzle);
        stickers = puzzle.goal().stickers();
        twisted = new int[orbits.size()][][];
        int slots = 0;
        for (int i = 0; i < twisted.length; i++) {
            twisted[i] = twistTables(orbits.get(i));
            slots += orbits.get(i).size();
        }
        count = slots;
    }

    public List<Orbit> orbits() {
        return orbits;
    }

    public int count() {
        return count;
    }

    /** The ways to lay out the pieces of every orbit, reachable or not. */
    public BigInteger arrangements() {
        BigInteger count = BigInteger.ONE;
        for (Orbit orbit : orbits) {
            int placed = 0;
            for (int kind = 0; kind < orbit.kinds(); kind++) {
                long twists = orbit.showsTwist(kind) ? orbit.twists() : 1;
                for (int copy = 1; copy <= orbit.copies(kind); copy++) {
                    count = count.multiply(BigInteger.valueOf(++placed * twists))
                            .divide(BigInteger.valueOf(copy));
                }
            }
        }
        return count;
    }

    /** Whether every piece lies where moves could have carried it. Only such states have codes. */
    public boolean admits(Position position) {
        return orbits.stream().allMatch(orbit -> orbit.holdsItsPieces(position));
    }

    public int[] encode(Position position) {
        int[] codes = new int[count];
        int at = 0;
        for (Orbit orbit : orbits) {
            for (int i = 0; i < orbit.size(); i++) {
                codes[at++] = orbit.code(position, orbit.slot(i));
            }
        }
        return codes;
    }

    public Position decode(int[] codes) {
        char[] position = new char[stickers];
        int at = 0;
        for (Orbit orbit : orbits) {
            for (int i = 0; i < orbit.size(); i++) {
                orbit.put(position, orbit.slot(i), codes[at++]);
            }
        }
        return Position.of(position);
    }

    public Transition[] steps(List<Turn> turns) {
        return turns.stream()
                .map(turn -> new Transition(turn.permutation().inverse()))
                .toArray(Transition[]::new);
    }

    public Transition[] stepsBack(List<Turn> turns) {
        return turns.stream().map(turn -> new Transition(turn.permutation())).toArray(Transition[]::new);
    }

    private static int[][] twistTables(Orbit orbit) {
        int twists = orbit.twists();
        int[][] tables = new int[twists][orbit.kinds() * twists];
        for (int twist = 0; twist < twists; twist++) {
            for (int code = 0; code < tables[twist].length; code++) {
                boolean shows = orbit.showsTwist(code / twists);
                tables[twist][code] = shows ? code - code % twists + (code + twist) % twists : code;
            }
        }
        return tables;
    }

    /** One turn, on codes. */
    public final class Transition {
        private final int[] from = new int[count];
        private final int[][] recode = new int[count][];

        private final int[] touched;

        private Transition(Permutation sources) {
            int[] slots = new int[count];
            int found = 0;
            int first = 0;
            for (int o = 0; o < orbits.size(); o++) {
                Orbit orbit = orbits.get(o);
                PieceSet set = orbit.set();
                for (int i = 0; i < orbit.size(); i++) {
                    int source = sources.image(set.sticker(orbit.slot(i), 0)) - set.firstSticker();
                    from[first + i] = first + orbit.indexOf(source / set.orientations());
                    recode[first + i] = twisted[o][source % set.orientations()];
                    if (source != orbit.slot(i) * set.orientations()) {
                        slots[found++] = first + i;
                    }
                }
                first += orbit.size();
            }
            touched = Arrays.copyOf(slots, found);
        }

        /** How many slots this turn can change. */
        public int reach() {
            return touched.length;
        }

        public int touched(int index) {
            return touched[index];
        }

        public int codeAfter(int[] before, int slot) {
            return recode[slot][before[from[slot]]];
        }

        public void apply(int[] before, int[] after) {
            for (int slot = 0; slot < after.length; slot++) {
                after[slot] = codeAfter(before, slot);
            }
        }
    }
}
