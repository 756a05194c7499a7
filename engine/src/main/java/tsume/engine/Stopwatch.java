package tsume.engine;

/** Counts the time for which it runs. Every {@code now} is in milliseconds on one clock that never goes back. */
public final class Stopwatch {
    private double banked;
    private double startedAt;
    private boolean running;

    /** A stopped watch that already shows {@code millis}. */
    public Stopwatch(double millis) {
        banked = millis;
    }

    public void start(double now) {
        if (!running) {
            startedAt = now;
            running = true;
        }
    }

    public void stop(double now) {
        banked = millis(now);
        running = false;
    }

    public void add(double millis) {
        banked += millis;
    }

    public boolean running() {
        return running;
    }

    public double millis(double now) {
        return running ? banked + Math.max(0, now - startedAt) : banked;
    }
}
