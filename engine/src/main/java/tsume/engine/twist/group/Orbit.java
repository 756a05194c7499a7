package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * Slots of one set that the moves connect, and the kinds of piece that they hold. What lies on a slot has a small
 * code: its kind times {@link #twists}, plus its twist.
 */
public final class Orbit {
    private final PieceSet set;
    private final int[] slots;
    private final int twists;
    private final List<PieceKind> kinds = new ArrayList<>();

    /** Identical pieces. Where no move twists, the same piece at two twists is two kinds. */
    static final class PieceKind {
        final int piece;
        final int twist;
        final List<Integer> homes = new ArrayList<>();

        PieceKind(int piece, int twist) {
            this.piece = piece;
            this.twist = twist;
        }
    }

    private Orbit(PieceSet set, int[] slots, boolean twisted, Position goal) {
        this.set = set;
        this.slots = slots;
        twists = twisted ? set.orientations() : 1;
        for (int slot : slots) {
            if (kindOn(goal, slot) < 0) {
                kinds.add(new PieceKind(set.piece(goal, slot), kindTwist(goal, slot)));
            }
            kinds.get(kindOn(goal, slot)).homes.add(slot);
        }
    }

    public static List<Orbit> of(Puzzle puzzle) {
        List<Orbit> orbits = new ArrayList<>();
        List<Permutation> moves = puzzle.moves().stream().map(Move::permutation).toList();
        for (PieceSet set : puzzle.sets()) {
            boolean[] taken = new boolean[set.size()];
            for (int slot = 0; slot < set.size(); slot++) {
                if (!taken[slot]) {
                    orbits.add(around(set, slot, taken, moves, puzzle.goal()));
                }
            }
        }
        return orbits;
    }

    private static Orbit around(PieceSet set, int first, boolean[] taken, List<Permutation> moves, Position goal) {
        int[] slots = new int[set.size()];
        int count = 0;
        slots[count++] = first;
        taken[first] = true;
        boolean twisted = false;
        for (int next = 0; next < count; next++) {
            for (Permutation move : moves) {
                int sticker = move.image(set.sticker(slots[next], 0)) - set.firstSticker();
                int slot = sticker / set.orientations();
                twisted |= sticker % set.orientations() != 0;
                if (!taken[slot]) {
                    taken[slot] = true;
                    slots[count++] = slot;
                }
            }
        }
        Arrays.sort(slots, 0, count);
        return new Orbit(set, Arrays.copyOf(slots, count), twisted, goal);
    }

    public int size() {
        return slots.length;
    }

    public int twists() {
        return twists;
    }

    public int kinds() {
        return kinds.size();
    }

    public int copies(int kind) {
        return kinds.get(kind).homes.size();
    }

    /** Whether the twist of this kind both changes and matters. */
    public boolean showsTwist(int kind) {
        return twists > 1 && kinds.get(kind).twist != PieceSet.ANY_TWIST;
    }

    public PieceSet set() {
        return set;
    }

    public int slot(int index) {
        return slots[index];
    }

    public int indexOf(int slot) {
        return Arrays.binarySearch(slots, slot);
    }

    List<Integer> homes(int kind) {
        return kinds.get(kind).homes;
    }

    /** The kind on a slot, or -1 for a piece from elsewhere. */
    public int kindOn(Position position, int slot) {
        for (int kind = 0; kind < kinds.size(); kind++) {
            if (kinds.get(kind).piece == set.piece(position, slot)
                    && kinds.get(kind).twist == kindTwist(position, slot)) {
                return kind;
            }
        }
        return -1;
    }

    int code(Position position, int slot) {
        int kind = kindOn(position, slot);
        return kind * twists + (showsTwist(kind) ? set.twist(position, slot) : 0);
    }

    void put(char[] position, int slot, int code) {
        PieceKind kind = kinds.get(code / twists);
        set.put(position, slot, kind.piece, kind.twist + code % twists);
    }

    boolean holdsItsPieces(Position position) {
        int[] found = new int[kinds.size()];
        for (int slot : slots) {
            int kind = kindOn(position, slot);
            if (kind < 0 || ++found[kind] > copies(kind)) {
                return false;
            }
        }
        return true;
    }

    /** Records in {@code images} some way, legal or not, to carry this orbit's pieces from the goal to a state. */
    void carry(int[] images, Position goal, Position position) {
        int[] used = new int[kinds.size()];
        for (int slot : slots) {
            int kind = kindOn(position, slot);
            int home = homes(kind).get(used[kind]++);
            set.carry(
                    images,
                    home,
                    slot,
                    Math.floorMod(set.twist(position, slot) - set.twist(goal, home), set.orientations()));
        }
    }

    private int kindTwist(Position position, int slot) {
        int twist = set.twist(position, slot);
        return twists == 1 || twist == PieceSet.ANY_TWIST ? twist : 0;
    }
}
