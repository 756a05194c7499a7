package tsume.web.shisen;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

final class Deadline {
    private Deadline() {}

    /** Tells a search to keep going until this long from now. */
    static BooleanSupplier after(double millis, DoubleSupplier clockMillis) {
        double deadline = clockMillis.getAsDouble() + millis;
        return () -> clockMillis.getAsDouble() < deadline;
    }
}
