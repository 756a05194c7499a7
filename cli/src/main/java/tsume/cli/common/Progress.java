package tsume.cli.common;

import java.util.function.Function;
import java.util.function.IntConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on standard error, shown on a terminal alone and wiped when the work ends. */
public final class Progress {
    private static final int COLUMNS = 78;
    private static final int REFRESH_MILLIS = 100;

    private Progress() {}

    /** Runs work that reports, from any thread, how many more of its steps are done. */
    public static <T> T during(Environment environment, String name, int steps, Function<IntConsumer, T> work) {
        if (!environment.terminal().getAsBoolean()) {
            return work.apply(done -> {});
        }
        ProgressBarBuilder builder = new ProgressBarBuilder()
                .setTaskName(name)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setUpdateIntervalMillis(REFRESH_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(line -> overwrite(environment, line), COLUMNS));
        try (ProgressBar bar = builder.build()) {
            return work.apply(bar::stepBy);
        } finally {
            overwrite(environment, "");
        }
    }

    static void overwrite(Environment environment, String line) {
        environment.err().printf("%-" + COLUMNS + "s\r", line).flush();
    }
}
