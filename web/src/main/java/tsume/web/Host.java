package tsume.web;

/** What the engine needs from the browser, its local storage included. {@code host.ts} provides it. */
public interface Host extends KeyValues {
    /** Milliseconds since 1970, for dates. */
    double now();

    /** Milliseconds on a clock that nobody can set, for durations. */
    double ticks();

    /** How far the device's clocks were ahead of UTC at that instant. */
    int zoneMinutes(double epochMillis);

    /** A fresh number from 0 to 999,999,999, for seeds and ids. */
    int random();

    /** When FSRS would next show a card that got these ratings, from 1 to 4, at these milliseconds since 1970. */
    double reviewDueAt(double[] instants, int[] ratings);
}
