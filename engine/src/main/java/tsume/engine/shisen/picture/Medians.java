package tsume.engine.shisen.picture;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

final class Medians {
    private Medians() {}

    static <T> double of(List<T> items, ToDoubleFunction<T> measure) {
        return sorted(items, measure)[items.size() / 2];
    }

    static <T> double[] sorted(List<T> items, ToDoubleFunction<T> measure) {
        double[] values = new double[items.size()];
        Arrays.setAll(values, i -> measure.applyAsDouble(items.get(i)));
        Arrays.sort(values);
        return values;
    }
}
