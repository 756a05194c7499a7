package tsume.lab.twist.census;

import java.util.List;
import tsume.engine.twist.group.MixedRadixIndex;
import tsume.engine.twist.group.MixedRadixIndex.Digit;

/**
 * Cuts an numbering's digits into three runs. The first picks a block, the second a word of the block, and the last a
 * bit of the word. A turn then takes blocks to blocks and words to words, and shuffles the bits of each.
 */
final class WordLayout {
    static final int WORD_BITS = 20;
    static final int WORD_MASK = (1 << WORD_BITS) - 1;

    private static final int MAX_SHUFFLES = 1 << (Integer.SIZE - 1 - WORD_BITS);
    private static final int ENOUGH_WORDS = 64;
    private static final int MAX_WORD_TABLE = 1 << 20;
    private static final int BYTE_VALUES = 256;

    final MixedRadixIndex numbering;
    final List<Digit> blockDigits;
    final int turns;
    final long blocks;
    final int wordsInBlock;
    final int width;
    final int bytesInWord;

    private final List<Digit> wordDigits;
    private final List<Digit> bitDigits;

    WordLayout(MixedRadixIndex numbering, int turns) {
        this.numbering = numbering;
        this.turns = turns;
        List<Digit> digits = numbering.digits();
        int end = digits.size();
        int firstBit = end;
        while (firstBit > 0
                && product(digits.subList(firstBit - 1, end)) <= Long.SIZE
                && arriving(firstBit - 1) <= MAX_SHUFFLES) {
            firstBit--;
        }
        int firstWord = Math.max(0, firstBit - 1);
        while (firstWord > 0
                && product(digits.subList(firstWord, firstBit)) < ENOUGH_WORDS
                && product(digits.subList(firstWord - 1, firstBit)) * arriving(firstWord - 1) <= MAX_WORD_TABLE) {
            firstWord--;
        }
        blockDigits = digits.subList(0, firstWord);
        wordDigits = digits.subList(firstWord, firstBit);
        bitDigits = digits.subList(firstBit, end);
        blocks = product(blockDigits);
        wordsInBlock = (int) product(wordDigits);
        width = (int) product(bitDigits);
        bytesInWord = width <= 32 ? 4 : width <= 48 ? 6 : 8;
    }

    long words() {
        return blocks * wordsInBlock;
    }

    /** Two generations of words and of block marks, and the tables. */
    long bytes() {
        long wordTable = (long) Integer.BYTES * arriving(blockDigits.size()) * wordsInBlock;
        return 2 * (Long.BYTES * words() + blocks)
                + wordTable
                + (long) Long.BYTES * shuffles() * bytesInWord * BYTE_VALUES;
    }

    /** For each carry into a block and each word: the word that it goes to, and above that the shuffle of its bits. */
    int[] wordTable() {
        return combined(wordDigits, arriving(blockDigits.size()));
    }

    /** For each shuffle, byte of a word and value of that byte: the bits that the shuffle sends to those. */
    long[] shuffleTable() {
        int[] destinations = combined(bitDigits, shuffles());
        long[] table = new long[shuffles() * bytesInWord * BYTE_VALUES];
        for (int at = 0; at < destinations.length; at++) {
            int destination = destinations[at] & WORD_MASK;
            int row = (at / width * bytesInWord + destination / Byte.SIZE) * BYTE_VALUES;
            table[row + (1 << (destination % Byte.SIZE))] = 1L << (at % width);
        }
        for (int row = 0; row < table.length; row += BYTE_VALUES) {
            completeRow(table, row);
        }
        return table;
    }

    private static void completeRow(long[] table, int row) {
        for (int value = 1; value < BYTE_VALUES; value++) {
            table[row + value] = table[row + (value & -value)] | table[row + (value & (value - 1))];
        }
    }

    private int shuffles() {
        return arriving(blockDigits.size() + wordDigits.size());
    }

    private int arriving(int digit) {
        List<Digit> digits = numbering.digits();
        return digit < digits.size() ? digits.get(digit).arriving() : digits.isEmpty() ? turns : 1;
    }

    /** The table of several digits read as one. */
    private static int[] combined(List<Digit> digits, int arriving) {
        int size = (int) product(digits);
        int[] table = new int[arriving * size];
        for (int carry = 0; carry < arriving; carry++) {
            combine(digits, 0, carry, 0, table, carry * size);
        }
        return table;
    }

    private static int combine(List<Digit> digits, int depth, int carry, int value, int[] table, int start) {
        if (depth == digits.size()) {
            table[start] = value | carry << WORD_BITS;
            return start + 1;
        }
        Digit digit = digits.get(depth);
        int end = start;
        for (int at = carry * digit.size; at < (carry + 1) * digit.size; at++) {
            end = combine(digits, depth + 1, digit.carries[at], value * digit.size + digit.values[at], table, end);
        }
        return end;
    }

    private static long product(List<Digit> digits) {
        long product = 1;
        for (Digit digit : digits) {
            product *= digit.size;
        }
        return product;
    }
}
