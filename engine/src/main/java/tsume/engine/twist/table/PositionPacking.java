package tsume.engine.twist.table;

import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/**
 * A puzzle's positions as a few {@code int}s each, with as few bits a slot as its pieces need. Read as one unsigned
 * number, they are in alphabetical order.
 */
final class PositionPacking {
    private final String alphabet;
    private final int slots;
    private final int bits;
    private final int[] wordOf;
    private final int[] shiftOf;

    PositionPacking(Position goal) {
        char[] pieces = goal.distinctPieces().toCharArray();
        Arrays.sort(pieces);
        alphabet = new String(pieces);
        slots = goal.pieces().length();
        bits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(alphabet.length() - 1));
        int slotsAWord = Integer.SIZE / bits;
        wordOf = new int[slots];
        shiftOf = new int[slots];
        for (int slot = 0; slot < slots; slot++) {
            wordOf[slot] = slot / slotsAWord;
            shiftOf[slot] = (slotsAWord - 1 - slot % slotsAWord) * bits;
        }
    }

    int words() {
        return wordOf[slots - 1] + 1;
    }

    int[] pack(Position position) {
        int[] words = new int[words()];
        for (int slot = 0; slot < slots; slot++) {
            words[wordOf[slot]] |= alphabet.indexOf(position.pieces().charAt(slot)) << shiftOf[slot];
        }
        return words;
    }

    Position unpack(int[] words) {
        char[] pieces = new char[slots];
        for (int slot = 0; slot < slots; slot++) {
            pieces[slot] = alphabet.charAt(words[wordOf[slot]] >>> shiftOf[slot] & mask());
        }
        return new Position(new String(pieces));
    }

    /** For each slot of the turn's rings: the word and shift to take a piece from, then those to put it to. */
    int[] recipe(Turn turn) {
        List<Integer> ring = turn.move().slots();
        Permutation permutation = turn.permutation();
        int[] recipe = new int[4 * ring.size()];
        for (int i = 0; i < ring.size(); i++) {
            int to = permutation.image(ring.get(i));
            recipe[4 * i] = wordOf[ring.get(i)];
            recipe[4 * i + 1] = shiftOf[ring.get(i)];
            recipe[4 * i + 2] = wordOf[to];
            recipe[4 * i + 3] = shiftOf[to];
        }
        return recipe;
    }

    /** Fills {@code after}, and returns it. */
    int[] apply(int[] recipe, int[] before, int[] after) {
        for (int word = 0; word < before.length; word++) {
            after[word] = before[word];
        }
        int mask = mask();
        for (int i = 0; i < recipe.length; i += 4) {
            int piece = before[recipe[i]] >>> recipe[i + 1] & mask;
            int word = recipe[i + 2];
            int shift = recipe[i + 3];
            after[word] = (after[word] & ~(mask << shift)) | (piece << shift);
        }
        return after;
    }

    /** The new number of each piece. */
    int[] renaming(Symmetries.Symmetry symmetry) {
        int[] renaming = new int[alphabet.length()];
        for (int piece = 0; piece < renaming.length; piece++) {
            renaming[piece] = alphabet.indexOf(symmetry.rename(alphabet.charAt(piece)));
        }
        return renaming;
    }

    /** Fills {@code after} with every piece moved and renamed. */
    void map(Permutation destinations, int[] renaming, int[] before, int[] after) {
        Arrays.fill(after, 0);
        for (int slot = 0; slot < slots; slot++) {
            int to = destinations.image(slot);
            after[wordOf[to]] |= renaming[before[wordOf[slot]] >>> shiftOf[slot] & mask()] << shiftOf[to];
        }
    }

    private int mask() {
        return (1 << bits) - 1;
    }
}
