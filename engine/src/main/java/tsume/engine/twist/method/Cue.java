package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * What to look for in a position. Its {@code base} and {@code kind} are the same for a whole case, and name its family.
 *
 * @param solved the pieces that are home
 * @param loose the others
 * @param onDoorstep the loose pieces that share a disc with their own home, and are in no other's
 * @param astray those that do neither
 */
public record Cue(
        Base base, Kind kind, String solved, String loose, String onDoorstep, String astray, List<Cuckoo> cuckoos) {
    /** How the solved pieces stand. */
    public enum Base {
        /** None is home. */
        OPEN,
        /** One is. */
        LONE,
        /** They share a disc. */
        SIDE,
        /** They do not. */
        CROSS
    }

    /** How the loose pieces stand. */
    public enum Kind {
        /** All are in one another's homes. */
        SWAP,
        /** Some are. */
        CUCKOO,
        /** None is, and they share a disc. */
        TWINS,
        /** They do not, and each shares a disc with its home. */
        DOORSTEP,
        /** Only some do. */
        SPLIT,
        /** None does. */
        STRAYS
    }

    /** A piece that sits in another's home. */
    public record Cuckoo(char piece, char host) {}

    static Cue of(HomeDistances homes, Position position) {
        Puzzle puzzle = homes.distances().puzzle();
        int home = homes.atHome(homes.distances().numberOf(position));
        String solved = homes.pieces(home);
        String loose = homes.pieces(~home);
        List<Cuckoo> cuckoos = new ArrayList<>();
        StringBuilder onDoorstep = new StringBuilder();
        StringBuilder astray = new StringBuilder();
        String goal = puzzle.goal().pieces();
        for (int i = 0; i < loose.length(); i++) {
            char piece = loose.charAt(i);
            int slot = position.pieces().indexOf(piece);
            if (goal.charAt(slot) != Position.BLANK) {
                cuckoos.add(new Cuckoo(piece, goal.charAt(slot)));
            } else if (shareADisc(puzzle, List.of(slot, goal.indexOf(piece)))) {
                onDoorstep.append(piece);
            } else {
                astray.append(piece);
            }
        }
        Base base = switch (solved.length()) {
            case 0 -> Base.OPEN;
            case 1 -> Base.LONE;
            default -> shareADisc(puzzle, slotsOf(solved, position)) ? Base.SIDE : Base.CROSS;
        };
        Kind kind;
        if (!cuckoos.isEmpty()) {
            kind = cuckoos.size() == loose.length() ? Kind.SWAP : Kind.CUCKOO;
        } else if (shareADisc(puzzle, slotsOf(loose, position))) {
            kind = Kind.TWINS;
        } else {
            kind = onDoorstep.length() == 0
                    ? Kind.STRAYS
                    : onDoorstep.length() < loose.length() ? Kind.SPLIT : Kind.DOORSTEP;
        }
        return new Cue(base, kind, solved, loose, onDoorstep.toString(), astray.toString(), cuckoos);
    }

    boolean isOfFamily(Cue other) {
        return base == other.base && kind == other.kind;
    }

    private static List<Integer> slotsOf(String pieces, Position position) {
        List<Integer> slots = new ArrayList<>();
        for (int i = 0; i < pieces.length(); i++) {
            slots.add(position.pieces().indexOf(pieces.charAt(i)));
        }
        return slots;
    }

    private static boolean shareADisc(Puzzle puzzle, List<Integer> slots) {
        boolean shared = false;
        for (Move move : puzzle.moves()) {
            shared |= move.slots().containsAll(slots);
        }
        return shared;
    }
}
