package tsume.cli.common;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import tsume.jvm.TimeLimit;

/** Says on a terminal how far a search has come, once it has taken a while, and is wiped when the search ends. */
public final class StatusLine implements AutoCloseable {
    /** A shorter search ends before the line could be read, and asking whether there is a terminal would slow it. */
    private static final Duration DELAY = Duration.ofMillis(700);

    private final Environment environment;
    private final BooleanSupplier early = TimeLimit.start(DELAY);
    private volatile boolean due;
    private boolean shown;
    private String status = "";

    public StatusLine(Environment environment) {
        this.environment = environment;
    }

    /** The same limit, which also brings up the line when it is due. Any thread may ask it. */
    public BooleanSupplier during(BooleanSupplier inTime) {
        return () -> {
            boolean goOn = inTime.getAsBoolean();
            if (!due && !early.getAsBoolean()) {
                appear();
            }
            return goOn;
        };
    }

    public synchronized void say(String latest) {
        status = latest;
        if (shown) {
            Progress.overwrite(environment, status);
        }
    }

    @Override
    public void close() {
        say("");
    }

    private synchronized void appear() {
        if (!due) {
            due = true;
            shown = environment.terminal().getAsBoolean();
            say(status);
        }
    }
}
