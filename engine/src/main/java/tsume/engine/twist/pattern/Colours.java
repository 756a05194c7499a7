package tsume.engine.twist.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * Numbers the stickers of the goal so that two share a colour when they look alike and moves connect them. A piece
 * is followed by one of its colours, and so are identical pieces together.
 */
final class Colours {
    private final int[] orbitOf;
    private final Map<Long, Integer> numbers = new HashMap<>();
    private final int[] goal;
    private final int[] pieceOf;
    private final List<Integer> ofPieces = new ArrayList<>();
    private final List<PieceSet> setOfPieces = new ArrayList<>();

    Colours(Puzzle puzzle) {
        orbitOf = orbits(puzzle);
        for (int sticker = 0; sticker < orbitOf.length; sticker++) {
            numbers.putIfAbsent(key(puzzle.goal(), sticker), numbers.size());
        }
        goal = of(puzzle.goal());
        pieceOf = new int[numbers.size()];
        Arrays.fill(pieceOf, -1);
        for (PieceSet set : puzzle.sets()) {
            for (int slot = 0; slot < set.size(); slot++) {
                int colour = goal[set.sticker(slot, 0)];
                if (pieceOf[colour] < 0) {
                    for (int side = 0; side < set.orientations(); side++) {
                        pieceOf[goal[set.sticker(slot, side)]] = ofPieces.size();
                    }
                    ofPieces.add(colour);
                    setOfPieces.add(set);
                }
            }
        }
    }

    /** The colour on each sticker, or -1 for one that no moves could have brought there. */
    int[] of(Position position) {
        int[] colours = new int[orbitOf.length];
        for (int sticker = 0; sticker < colours.length; sticker++) {
            colours[sticker] = numbers.getOrDefault(key(position, sticker), -1);
        }
        return colours;
    }

    int[] goal() {
        return goal;
    }

    int count() {
        return pieceOf.length;
    }

    int pieces() {
        return ofPieces.size();
    }

    int ofPiece(int piece) {
        return ofPieces.get(piece);
    }

    int pieceOf(int colour) {
        return pieceOf[colour];
    }

    /** How many ways a piece and its like could lie if the moves obeyed no rule such as parity. */
    double mostPlacings(int piece) {
        PieceSet set = setOfPieces.get(piece);
        int colour = ofPiece(piece);
        int home = set.sticker(0, 0);
        while (goal[home] != colour) {
            home++;
        }
        int slots = 0;
        int alike = 0;
        double placings = 1;
        for (int slot = 0; slot < set.size(); slot++) {
            int reached = 0;
            int coloured = 0;
            for (int side = 0; side < set.orientations(); side++) {
                reached += orbitOf[set.sticker(slot, side)] == orbitOf[home] ? 1 : 0;
                coloured += goal[set.sticker(slot, side)] == colour ? 1 : 0;
            }
            slots += reached > 0 ? 1 : 0;
            if (coloured > 0) {
                alike++;
                placings *= (double) reached / coloured;
            }
        }
        for (int i = 0; i < alike; i++) {
            placings *= (slots - i) / (i + 1.0);
        }
        return placings;
    }

    /** The lowest sticker that moves connect with this one. */
    int orbitOf(int sticker) {
        return orbitOf[sticker];
    }

    private long key(Position position, int sticker) {
        return (long) orbitOf[sticker] << Character.SIZE | position.pieces().charAt(sticker);
    }

    private static int[] orbits(Puzzle puzzle) {
        int[] orbitOf = new int[puzzle.goal().stickers()];
        Arrays.fill(orbitOf, -1);
        int[] open = new int[orbitOf.length];
        for (int first = 0; first < orbitOf.length; first++) {
            int count = 0;
            if (orbitOf[first] < 0) {
                orbitOf[first] = first;
                open[count++] = first;
            }
            while (count > 0) {
                int sticker = open[--count];
                for (Move move : puzzle.moves()) {
                    int image = move.permutation().image(sticker);
                    if (orbitOf[image] < 0) {
                        orbitOf[image] = first;
                        open[count++] = image;
                    }
                }
            }
        }
        return orbitOf;
    }
}
