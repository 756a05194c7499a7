package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.Rng;
import tsume.engine.twist.group.Orbit;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * The pieces that must be brought home, in the order in which that is best done. A <i>point</i> is a slot at one twist,
 * and a <i>state</i> has the point of each piece.
 */
final class Pieces {
    private final List<Region> regions = new ArrayList<>();
    private final Piece[] pieces;
    private final int points;
    /** For each piece, those that are identical to it, itself included. */
    private final int[][] copies;
    /** For each piece and point, a random number. Identical pieces share theirs, and so do twists that do not matter. */
    private final int[][] keys;

    /** The points of one orbit. */
    record Region(Orbit orbit, int first, int twists) {
        int size() {
            return orbit.size() * twists;
        }

        int point(int index, int side) {
            return first + index * twists + side % twists;
        }
    }

    record Piece(Region region, int kind, int home) {
        /** How many points of a slot serve this piece equally well. */
        int freeTwists() {
            return region.orbit().showsTwist(kind) ? 1 : region.twists();
        }

        /** The first of the points that are as good as this one. */
        int firstAlike(int point) {
            return point - (point - region.first()) % freeTwists();
        }
    }

    /** The order suits the given permutations, which are to do the solving. */
    Pieces(Puzzle puzzle, List<Move> solving) {
        List<Piece> found = new ArrayList<>();
        int first = 0;
        for (Orbit orbit : Orbit.of(puzzle)) {
            Region region = new Region(orbit, first, showsTwists(orbit) ? orbit.twists() : 1);
            int before = found.size();
            for (int index = 0; index < orbit.size(); index++) {
                int kind = orbit.kindOn(puzzle.goal(), orbit.slot(index));
                if (!isFiller(orbit, kind)) {
                    found.add(new Piece(region, kind, pointOn(region, index, puzzle.goal())));
                }
            }
            if (found.size() > before) {
                regions.add(region);
                first += region.size();
            }
        }
        points = first;
        List<char[]> moves = new ArrayList<>();
        for (Move move : solving) {
            moves.add(images(move.permutation()));
        }
        pieces = SolvingOrder.of(found, moves).toArray(new Piece[0]);
        copies = new int[pieces.length][];
        keys = new int[pieces.length][];
        Rng rng = new Rng(0, 0);
        for (int piece = 0; piece < pieces.length; piece++) {
            copies[piece] = findCopies(pieces[piece]);
            keys[piece] = copies[piece][0] < piece ? keys[copies[piece][0]] : randomKeys(pieces[piece], rng);
        }
    }

    int count() {
        return pieces.length;
    }

    int points() {
        return points;
    }

    Piece get(int piece) {
        return pieces[piece];
    }

    int home(int piece) {
        return pieces[piece].home();
    }

    int[] copies(int piece) {
        return copies[piece];
    }

    /** Where each point goes. */
    char[] images(Permutation permutation) {
        char[] images = new char[points];
        for (Region region : regions) {
            Orbit orbit = region.orbit();
            PieceSet set = orbit.set();
            for (int index = 0; index < orbit.size(); index++) {
                for (int side = 0; side < region.twists(); side++) {
                    int sticker = permutation.image(set.sticker(orbit.slot(index), side)) - set.firstSticker();
                    images[region.point(index, side)] = (char)
                            region.point(orbit.indexOf(sticker / set.orientations()), sticker % set.orientations());
                }
            }
        }
        return images;
    }

    /** Of a position in which every orbit holds its own pieces. */
    char[] stateOf(Position position) {
        char[] state = new char[pieces.length];
        for (int piece = 0; piece < pieces.length; piece++) {
            if (copies[piece][0] == piece) {
                Region region = pieces[piece].region();
                int copy = 0;
                for (int index = 0; index < region.orbit().size(); index++) {
                    if (region.orbit().kindOn(position, region.orbit().slot(index)) == pieces[piece].kind()) {
                        state[copies[piece][copy++]] = (char) pointOn(region, index, position);
                    }
                }
            }
        }
        return state;
    }

    /** States that look the same have the same hash. */
    int hash(char[] states, int start) {
        int hash = 0;
        for (int piece = 0; piece < keys.length; piece++) {
            hash += keys[piece][states[start + piece]];
        }
        return hash;
    }

    /** A kind that fills most of its orbit is home as soon as the others are. */
    private static boolean isFiller(Orbit orbit, int kind) {
        return !orbit.showsTwist(kind) && 2 * orbit.copies(kind) > orbit.size();
    }

    private static boolean showsTwists(Orbit orbit) {
        for (int kind = 0; kind < orbit.kinds(); kind++) {
            if (orbit.showsTwist(kind)) {
                return true;
            }
        }
        return false;
    }

    private static int pointOn(Region region, int index, Position position) {
        PieceSet set = region.orbit().set();
        int twist = set.twist(position, region.orbit().slot(index));
        return region.point(index, twist == PieceSet.ANY_TWIST ? 0 : set.orientations() - twist);
    }

    private int[] findCopies(Piece piece) {
        int[] found = new int[pieces.length];
        int count = 0;
        for (int other = 0; other < pieces.length; other++) {
            if (pieces[other].region().first() == piece.region().first() && pieces[other].kind() == piece.kind()) {
                found[count++] = other;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private static int[] randomKeys(Piece piece, Rng rng) {
        int[] keys = new int[piece.region().first() + piece.region().size()];
        for (int point = piece.region().first(); point < keys.length; point++) {
            int alike = piece.firstAlike(point);
            keys[point] = alike < point ? keys[alike] : rng.below(1 << 16) << 16 | rng.below(1 << 16);
        }
        return keys;
    }
}
