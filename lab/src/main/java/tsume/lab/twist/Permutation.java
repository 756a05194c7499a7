package tsume.lab.twist;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each of a puzzle's stickers goes. */
public final class Permutation {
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

    /** How many repeats bring every sticker home. */
    public BigInteger order() {
        BigInteger order = BigInteger.ONE;
        boolean[] seen = new boolean[images.length];
        for (int start = 0; start < images.length; start++) {
            int length = 0;
            for (int point = start; !seen[point]; point = images[point]) {
                seen[point] = true;
                length++;
            }
            if (length > 1) {
                BigInteger cycle = BigInteger.valueOf(length);
                order = order.multiply(cycle.divide(order.gcd(cycle)));
            }
        }
        return order;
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
