package tsume.web;

import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import tsume.engine.Day;

/** A browser for tests: a clock that they move by hand, and storage in a map that tabs can share. */
public final class FakeHost implements Host {
    public final Map<String, String> storage = new TreeMap<>();
    public boolean full;
    public boolean blocked;
    /** How many entries fit. */
    public int capacity = Integer.MAX_VALUE;

    public int zoneMinutes;

    private double now;
    private double ticks;
    private int draws;

    public FakeHost(String instant) {
        setDate(instant);
    }

    /** Changes the date as a user might, with no time passing. */
    public void setDate(String instant) {
        now = (double) Instant.parse(instant).toEpochMilli();
    }

    public void pass(double millis) {
        now += millis;
        ticks += millis;
    }

    public Tab openTab() {
        return new Tab(this, new FakeHost("1970-01-01T00:00:00Z"));
    }

    @Override
    public double now() {
        return now;
    }

    @Override
    public double ticks() {
        return ticks;
    }

    @Override
    public int zoneMinutes(double epochMillis) {
        return zoneMinutes;
    }

    @Override
    public int random() {
        return ++draws;
    }

    /** In place of FSRS: a minute after a lapse, and otherwise as many days as the last rating. */
    @Override
    public double reviewDueAt(double[] instants, int[] ratings) {
        int last = ratings.length - 1;
        return instants[last] + (ratings[last] == 1 ? 60_000 : ratings[last] * Day.MILLIS);
    }

    @Override
    public boolean canStore() {
        return !blocked;
    }

    @Override
    public String[] keys() {
        return storage.keySet().toArray(String[]::new);
    }

    @Override
    public String get(String key) {
        return storage.get(key);
    }

    @Override
    public boolean put(String key, String value) {
        boolean fits = !full && !blocked && (storage.size() < capacity || storage.containsKey(key));
        if (fits) {
            storage.put(key, value);
        }
        return fits;
    }

    @Override
    public void remove(String key) {
        storage.remove(key);
    }
}
