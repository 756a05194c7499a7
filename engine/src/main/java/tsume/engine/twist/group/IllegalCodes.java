package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** A puzzle's illegal positions, in the codes of {@link Slots}. */
public final class IllegalCodes {
    private final Guard[] guards;

    /** A slot, and which of its codes are illegal. */
    private static final class Guard {
        final int slot;
        final boolean[] forbids;

        Guard(int slot, boolean[] forbids) {
            this.slot = slot;
            this.forbids = forbids;
        }
    }

    public IllegalCodes(Puzzle puzzle, Slots slots) {
        List<Guard> found = new ArrayList<>();
        int first = 0;
        for (Orbit orbit : slots.orbits()) {
            for (int i = 0; i < orbit.size(); i++) {
                List<Illegal> here = new ArrayList<>();
                for (Illegal illegal : puzzle.illegal()) {
                    if (illegal.slot() == orbit.slot(i) && illegal.set().equals(orbit.set())) {
                        here.add(illegal);
                    }
                }
                if (!here.isEmpty()) {
                    found.add(new Guard(first + i, forbidden(puzzle.goal(), orbit, here)));
                }
            }
            first += orbit.size();
        }
        guards = found.toArray(new Guard[0]);
    }

    /** Whether the step, from the position with these codes, ends in a legal one. */
    public boolean allow(int[] before, Slots.Transition step) {
        for (Guard guard : guards) {
            if (guard.forbids[step.codeAfter(before, guard.slot)]) {
                return false;
            }
        }
        return true;
    }

    private static boolean[] forbidden(Position goal, Orbit orbit, List<Illegal> onOneSlot) {
        boolean[] forbids = new boolean[orbit.kinds() * orbit.twists()];
        for (int code = 0; code < forbids.length; code++) {
            int piece =
                    orbit.set().piece(goal, orbit.homes(code / orbit.twists()).get(0));
            for (Illegal illegal : onOneSlot) {
                forbids[code] |= illegal.piece() == piece;
            }
        }
        return forbids;
    }
}
