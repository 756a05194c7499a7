package tsume.engine.twist.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each of a puzzle's stickers goes. A flat puzzle has one on each slot. */
public final class Permutation {
    /** Far past what any search takes as turns. */
    public static final int MAX_ORDER = 1024;

    private final int[] images;

    /** Takes over the array. */
    public Permutation(int[] images) {
        this.images = images;
    }

    public static Permutation identity(int size) {
        int[] images = new int[size];
        for (int point = 0; point < size; point++) {
            images[point] = point;
        }
        return new Permutation(images);
    }

    public static Permutation ofCycles(int size, List<List<Integer>> cycles) {
        Permutation permutation = identity(size);
        for (List<Integer> cycle : cycles) {
            for (int i = 0; i < cycle.size(); i++) {
                permutation.images[cycle.get(i)] = cycle.get((i + 1) % cycle.size());
            }
        }
        return permutation;
    }

    public int size() {
        return images.length;
    }

    public int image(int point) {
        return images[point];
    }

    public Permutation then(Permutation next) {
        int[] both = new int[images.length];
        for (int point = 0; point < both.length; point++) {
            both[point] = next.images[images[point]];
        }
        return new Permutation(both);
    }

    /** This, then two more, on the points that {@code kept} marks. The others stay where they are. */
    public Permutation thenWithin(Permutation second, Permutation third, boolean[] kept) {
        int[] all = new int[images.length];
        for (int point = 0; point < all.length; point++) {
            all[point] = kept[point] ? third.images[second.images[images[point]]] : point;
        }
        return new Permutation(all);
    }

    public Permutation inverse() {
        int[] sources = new int[images.length];
        for (int point = 0; point < sources.length; point++) {
            sources[images[point]] = point;
        }
        return new Permutation(sources);
    }

    public Permutation power(int exponent) {
        if (exponent < 0) {
            return inverse().power(-exponent);
        }
        if (exponent <= 1) {
            return exponent == 0 ? identity(size()) : this;
        }
        Permutation even = then(this).power(exponent / 2);
        return exponent % 2 == 0 ? even : even.then(this);
    }

    /** Those of two points or more, each from its lowest. */
    public List<List<Integer>> cycles() {
        List<List<Integer>> cycles = new ArrayList<>();
        boolean[] seen = new boolean[images.length];
        for (int start = 0; start < images.length; start++) {
            if (!seen[start] && images[start] != start) {
                List<Integer> cycle = new ArrayList<>();
                for (int point = start; !seen[point]; point = images[point]) {
                    seen[point] = true;
                    cycle.add(point);
                }
                cycles.add(cycle);
            }
        }
        return cycles;
    }

    /** How many repeats bring every sticker home, or {@link #MAX_ORDER} if that is less. */
    public int order() {
        int order = 1;
        for (List<Integer> cycle : cycles()) {
            for (int step = order; order % cycle.size() != 0 && order < MAX_ORDER; ) {
                order += step;
            }
        }
        return Math.min(order, MAX_ORDER);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Permutation that && Arrays.equals(images, that.images);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(images);
    }
}
