package tsume.lab.twist.census;

import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.group.Orbit;

/** Numbers every arrangement of each orbit's pieces, reachable or not. One instance serves one thread. */
final class Ranking {
    /** Entries past a {@code long} wrap, but none is used: a count that is used divides the number of arrangements. */
    private static final long[][] CHOOSE = pascal(256);

    private final Part[] parts;

    Ranking(List<Orbit> orbits) {
        parts = new Part[orbits.size()];
        int first = 0;
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new Part(orbits.get(i), first);
            first += orbits.get(i).size();
        }
    }

    long rank(int[] codes) {
        long rank = 0;
        for (Part part : parts) {
            rank = part.append(rank, codes);
        }
        return rank;
    }

    void unrank(long rank, int[] codes) {
        long rest = rank;
        for (int i = parts.length - 1; i >= 0; i--) {
            rest = parts[i].remove(rest, codes);
        }
    }

    private static long[][] pascal(int rows) {
        long[][] choose = new long[rows][rows + 1];
        for (int n = 0; n < rows; n++) {
            choose[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            }
        }
        return choose;
    }

    /** One orbit: the twists that show, and for each kind a choice among the slots that earlier kinds left free. */
    private static final class Part {
        private final Orbit orbit;
        private final int first;
        private final int[] kindOfCode;
        private final int[] twistsOfKind;
        private final int[] free;
        private final long[] choices;
        private final int[] seen;
        private final int[] passed;
        private final long[] ranks;

        Part(Orbit orbit, int first) {
            this.orbit = orbit;
            this.first = first;
            int kinds = orbit.kinds();
            kindOfCode = new int[kinds * orbit.twists()];
            Arrays.setAll(kindOfCode, code -> code / orbit.twists());
            twistsOfKind = new int[kinds];
            free = new int[kinds];
            choices = new long[kinds];
            for (int kind = 0; kind < kinds; kind++) {
                twistsOfKind[kind] = orbit.showsTwist(kind) ? orbit.twists() : 1;
                free[kind] = kind == 0 ? orbit.size() : free[kind - 1] - orbit.copies(kind - 1);
                choices[kind] = CHOOSE[free[kind]][orbit.copies(kind)];
            }
            seen = new int[kinds];
            passed = new int[kinds];
            ranks = new long[kinds];
        }

        long append(long before, int[] codes) {
            long rank = before;
            int twists = orbit.twists();
            for (int slot = first; slot < first + orbit.size(); slot++) {
                int kind = kindOfCode[codes[slot]];
                rank = rank * twistsOfKind[kind] + codes[slot] - (long) kind * twists;
                ranks[kind] += CHOOSE[passed[kind]][++seen[kind]];
                for (int other = 0; other < passed.length; other++) {
                    passed[other] += (other - kind - 1) >>> 31;
                }
            }
            for (int kind = 0; kind < ranks.length; kind++) {
                rank = rank * choices[kind] + ranks[kind];
                ranks[kind] = 0;
                seen[kind] = 0;
                passed[kind] = 0;
            }
            return rank;
        }

        /** Undoes {@link #append}, last slot first, which leaves the counters at zero as it needs them. */
        long remove(long rank, int[] codes) {
            long rest = rank;
            for (int kind = ranks.length - 1; kind >= 0; kind--) {
                ranks[kind] = rest % choices[kind];
                rest /= choices[kind];
                seen[kind] = orbit.copies(kind);
                passed[kind] = free[kind];
            }
            for (int slot = first + orbit.size() - 1; slot >= first; slot--) {
                int kind = 0;
                while (CHOOSE[--passed[kind]][seen[kind]] > ranks[kind]) {
                    kind++;
                }
                ranks[kind] -= CHOOSE[passed[kind]][seen[kind]--];
                codes[slot] = kind * orbit.twists();
                if (twistsOfKind[kind] > 1) {
                    codes[slot] += (int) (rest % twistsOfKind[kind]);
                    rest /= twistsOfKind[kind];
                }
            }
            return rest;
        }
    }
}
