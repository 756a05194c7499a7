package tsume.engine.twist;

import java.util.Arrays;

/**
 * Numbers every arrangement of a puzzle's pieces from 0, without gaps. The order is alphabetical and must stay so:
 * seeded runs pick their positions by it.
 */
final class Arrangements {
    /** Keeps an arrangement count times a slot count within an {@code int}. */
    private static final int LIMIT = 20_000_000;

    private final String alphabet;
    private final int[] pieceCounts;
    private final int slots;
    private final int count;

    Arrangements(Position sample) {
        char[] distinct = sample.distinctPieces().toCharArray();
        Arrays.sort(distinct);
        alphabet = new String(distinct);
        slots = sample.pieces().length();
        pieceCounts = new int[distinct.length];
        for (int piece = 0; piece < distinct.length; piece++) {
            pieceCounts[piece] = sample.count(distinct[piece]);
        }
        double arrangements = countOf(sample);
        if (arrangements > LIMIT || arrangements * slots > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("Too many arrangements for a table: " + sample.pieces());
        }
        count = (int) arrangements;
    }

    static double countOf(Position sample) {
        String pieces = sample.distinctPieces();
        double arrangements = 1;
        int placed = 0;
        for (int piece = 0; piece < pieces.length(); piece++) {
            int copies = sample.count(pieces.charAt(piece));
            for (int copy = 1; copy <= copies; copy++) {
                arrangements = arrangements * ++placed / copy;
            }
        }
        return arrangements;
    }

    int count() {
        return count;
    }

    int indexOf(Position position) {
        int[] left = Arrays.copyOf(pieceCounts, pieceCounts.length);
        int index = 0;
        int completions = count;
        for (int slot = 0; slot < slots; slot++) {
            int piece = alphabet.indexOf(position.pieces().charAt(slot));
            int earlierPieces = 0;
            for (int earlier = 0; earlier < piece; earlier++) {
                earlierPieces += left[earlier];
            }
            index += completions * earlierPieces / (slots - slot);
            completions = completions * left[piece]-- / (slots - slot);
        }
        return index;
    }

    Position at(int index) {
        int[] left = Arrays.copyOf(pieceCounts, pieceCounts.length);
        char[] pieces = new char[slots];
        int skip = index;
        int completions = count;
        for (int slot = 0; slot < slots; slot++) {
            int piece = 0;
            while (skip >= completions * left[piece] / (slots - slot)) {
                skip -= completions * left[piece++] / (slots - slot);
            }
            completions = completions * left[piece]-- / (slots - slot);
            pieces[slot] = alphabet.charAt(piece);
        }
        return new Position(new String(pieces));
    }
}
