package tsume.engine;

import java.util.List;

/** A Gregorian date. It stands in for {@code java.time}, which would double the site's download. */
public record Day(int epochDay) {
    public static final double MILLIS = 86_400_000;

    private static final int KOREA_OFFSET_MINUTES = 9 * 60;
    private static final int EPOCH_YEAR = 1970;

    public static Day of(int year, int month, int dayOfMonth) {
        int days = daysBefore(year) + dayOfMonth - 1;
        for (int earlier = 1; earlier < month; earlier++) {
            days += monthLength(year, earlier);
        }
        return new Day(days);
    }

    /** The date at that instant where clocks run {@code offsetMinutes} ahead of UTC. */
    public static Day at(double epochMillis, int offsetMinutes) {
        return new Day((int) Math.floor((epochMillis + offsetMinutes * 60_000.0) / MILLIS));
    }

    public static Day inKorea(double epochMillis) {
        return at(epochMillis, KOREA_OFFSET_MINUTES);
    }

    /** Reads {@code 2026-12-25}. */
    public static Day parse(String text) {
        List<String> parts = Text.split(Text.plain(text).trim(), "-");
        if (parts.size() == 3 && parts.get(0).length() == 4) {
            int year = Text.digits(parts.get(0));
            int month = Text.digits(parts.get(1));
            int day = Text.digits(parts.get(2));
            if (year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= monthLength(year, month)) {
                return of(year, month, day);
            }
        }
        throw new BadInput(Problem.BAD_DATE, text);
    }

    public Day plus(int days) {
        return new Day(epochDay + days);
    }

    /** The date's digits as one number: 20261225. */
    public int digits() {
        int year = EPOCH_YEAR + (int) Math.floor(epochDay / 365.2425) + 1;
        while (daysBefore(year) > epochDay) {
            year--;
        }
        int month = 1;
        int day = epochDay - daysBefore(year);
        while (day >= monthLength(year, month)) {
            day -= monthLength(year, month);
            month++;
        }
        return year * 10_000 + month * 100 + day + 1;
    }

    @Override
    public String toString() {
        String digits = Integer.toString(digits());
        return digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6);
    }

    private static int daysBefore(int year) {
        return 365 * (year - EPOCH_YEAR) + leapYearsThrough(year - 1) - leapYearsThrough(EPOCH_YEAR - 1);
    }

    private static int leapYearsThrough(int year) {
        return year / 4 - year / 100 + year / 400;
    }

    private static int monthLength(int year, int month) {
        return switch (month) {
            case 2 -> 28 + leapYearsThrough(year) - leapYearsThrough(year - 1);
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }
}
