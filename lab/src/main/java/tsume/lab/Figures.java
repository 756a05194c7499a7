package tsume.lab;

import java.util.Locale;

/** Numbers for people, written the same way in every locale. */
public final class Figures {
    /** Enough to tell one game in 100,000 from none. */
    public static final int PERCENT_DECIMALS = 3;

    private Figures() {}

    public static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String decimal(double number, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", number);
    }

    public static String percent(double share) {
        return percent(share, PERCENT_DECIMALS);
    }

    public static String percent(double share, int decimals) {
        return decimal(100 * share, decimals) + "%";
    }

    public static String interval(double low, double high) {
        return decimal(100 * low, PERCENT_DECIMALS) + " to " + percent(high);
    }

    /** In percent without the sign, for a table's narrow column. */
    public static String shortInterval(double low, double high) {
        return decimal(100 * low, 2) + "–" + decimal(100 * high, 2);
    }

    /** {@code 1 bend} or {@code 2 bends}. */
    public static String counted(long count, String noun) {
        return whole(count) + " " + noun + (count == 1 ? "" : "s");
    }
}
