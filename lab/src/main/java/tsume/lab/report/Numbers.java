package tsume.lab.report;

import java.util.Locale;

final class Numbers {
    private Numbers() {}

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String fixed(double number, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", number);
    }

    static String percent(double share, int decimals) {
        return fixed(100 * share, decimals) + "%";
    }

    static String interval(double low, double high) {
        return fixed(100 * low, 2) + "–" + fixed(100 * high, 2);
    }
}
