package tsume.lab.shisen.wide;

/** Finds the nth set bit of a word without a branch, which Java 17 has no instruction for. */
final class Bits {
    private static final long BYTE_ONES = 0x0101010101010101L;
    private static final long BYTE_TOPS = BYTE_ONES << 7;

    /** At {@code 8 * value + n}. */
    private static final byte[] NTH_IN_BYTE = new byte[256 * 8];

    static {
        for (int value = 0; value < 256; value++) {
            for (int rest = value, n = 0; rest != 0; rest &= rest - 1, n++) {
                NTH_IN_BYTE[8 * value + n] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private Bits() {}

    /** Counts from 0, and from the lowest bit. */
    static int nth(long word, int n) {
        long counts = word - (word >>> 1 & 0x5555555555555555L);
        counts = (counts & 0x3333333333333333L) + (counts >>> 2 & 0x3333333333333333L);
        long runningCounts = ((counts + (counts >>> 4)) & 0x0f0f0f0f0f0f0f0fL) * BYTE_ONES;
        int skipped = 8 * Long.bitCount(((n * BYTE_ONES | BYTE_TOPS) - runningCounts) & BYTE_TOPS);
        int rest = n - (int) (runningCounts << 8 >>> skipped);
        return skipped + NTH_IN_BYTE[((int) (word >>> skipped) & 0xff) << 3 | (rest & 7)];
    }

    /** The same over two words, of which {@code high} holds bits 64 to 127. */
    static int nth(long low, long high, int n) {
        int inLow = Long.bitCount(low);
        int isHigh = (inLow - 1 - n) >> 31;
        return (Long.SIZE & isHigh) + nth(low ^ ((low ^ high) & isHigh), n - (inLow & isHigh));
    }
}
