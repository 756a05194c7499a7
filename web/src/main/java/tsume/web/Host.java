package tsume.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** What the engine needs from the browser. {@code host.ts} provides it. */
public interface Host extends JSObject {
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

    boolean canStore();

    String[] keys();

    @Nullable
    String get(String key);

    boolean put(String key, String value);

    void remove(String key);
}
