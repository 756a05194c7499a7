package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Stands in for streams, which would add much to the download. */
final class Lists {
    private Lists() {}

    static <T, R> List<R> map(List<T> items, Function<T, R> change) {
        List<R> changed = new ArrayList<>();
        items.forEach(item -> changed.add(change.apply(item)));
        return changed;
    }
}
