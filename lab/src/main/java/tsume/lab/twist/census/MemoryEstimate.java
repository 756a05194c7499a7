package tsume.lab.twist.census;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import tsume.lab.twist.Unusable;

/**
 * What a census would take.
 *
 * @param exact whether all the positions can be reached
 * @param words the length of its longest array
 */
record MemoryEstimate(BigInteger positions, boolean exact, BigInteger bytes, BigInteger words) {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;
    private static final List<String> UNITS = List.of("MB", "GB", "TB", "PB");
    private static final int LONGEST_FIGURE = 20;

    boolean fits(long memory) {
        return fitsAnArray() && bytes.compareTo(BigInteger.valueOf(memory)) <= 0;
    }

    void check(long memory) {
        if (!fits(memory)) {
            boolean roomy = bytes.compareTo(BigInteger.valueOf(memory)) <= 0;
            throw refusal(roomy ? "Java's arrays are not that long" : size(BigInteger.valueOf(memory)) + " is free");
        }
    }

    Unusable refusal(String obstacle) {
        long gigabytes = bytes.add(bytes.shiftRight(1)).shiftRight(30).longValue() + 1;
        String mend = fitsAnArray()
                ? "allow more with JAVA_TOOL_OPTIONS=-Xmx" + gigabytes
                        + "g if the machine has it, or count a smaller puzzle"
                : "count a smaller puzzle, with fewer moves or fewer distinct pieces";
        return new Unusable("a census of " + (exact ? "" : "up to ") + figure(positions) + " positions needs "
                + (exact ? "at least " : "") + size(bytes) + " of memory, and " + obstacle + "; " + mend
                + "; --max-depth counts the first levels alone");
    }

    private boolean fitsAnArray() {
        return words.compareTo(BigInteger.valueOf(LONGEST_ARRAY)) <= 0;
    }

    private static String size(BigInteger bytes) {
        double amount = bytes.doubleValue() / 1e6;
        for (String unit : UNITS) {
            if (amount < 1000) {
                return String.format(Locale.ROOT, "%.1f %s", amount, unit);
            }
            amount /= 1000;
        }
        return figure(bytes.divide(BigInteger.TEN.pow(9))) + " GB";
    }

    private static String figure(BigInteger number) {
        return number.toString().length() <= LONGEST_FIGURE
                ? String.format(Locale.ROOT, "%,d", number)
                : String.format(Locale.ROOT, "%.1e", new BigDecimal(number));
    }
}
