package tsume.lab.twist.group;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.Permutation;
import tsume.lab.twist.PieceSet;
import tsume.lab.twist.State;

/** Positions as one {@link Orbit} code a slot, orbit after orbit, for searches that visit them one at a time. */
public final class Slots {
    private final List<Orbit> orbits;
    private final int stickers;
    private final int count;
    /** For each orbit and twist, what that twist makes of each code. */
    private final int[][][] twisted;

    public Slots(Definition definition) {
        orbits = Orbit.of(definition);
        stickers = definition.goal().stickers();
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
    public boolean admits(State state) {
        return orbits.stream().allMatch(orbit -> orbit.holdsItsPieces(state));
    }

    public int[] encode(State state) {
        int[] codes = new int[count];
        int at = 0;
        for (Orbit orbit : orbits) {
            for (int i = 0; i < orbit.size(); i++) {
                codes[at++] = orbit.code(state, orbit.slot(i));
            }
        }
        return codes;
    }

    public State decode(int[] codes) {
        State.Builder state = new State.Builder(stickers);
        int at = 0;
        for (Orbit orbit : orbits) {
            for (int i = 0; i < orbit.size(); i++) {
                orbit.put(state, orbit.slot(i), codes[at++]);
            }
        }
        return state.build();
    }

    public Step[] steps(List<Move> turns) {
        return turns.stream()
                .map(turn -> new Step(turn.permutation().inverse()))
                .toArray(Step[]::new);
    }

    public Step[] stepsBack(List<Move> turns) {
        return turns.stream().map(turn -> new Step(turn.permutation())).toArray(Step[]::new);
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
    public final class Step {
        private final int[] from = new int[count];
        private final int[][] recode = new int[count][];

        private final int[] touched;

        private Step(Permutation sources) {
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
