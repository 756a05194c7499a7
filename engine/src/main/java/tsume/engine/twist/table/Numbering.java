package tsume.engine.twist.table;

import java.util.Arrays;

/** Numbers packed positions from 0, in the order in which they first come. */
final class Numbering {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int RADIX = 1 << Byte.SIZE;

    private final int words;
    /** In pages, so that growing copies no position. */
    private int[][] pages = new int[1][];
    /** An open hash table of numbers plus one. */
    private int[] buckets = new int[PAGE];

    private int size;

    Numbering(int words) {
        this.words = words;
    }

    int size() {
        return size;
    }

    /** -1 for a position that has not come. */
    int numberOf(int[] position) {
        return buckets[bucketOf(position)] - 1;
    }

    /** Fills {@code position}, and returns it. */
    int[] load(int number, int[] position) {
        int[] page = pages[number >> PAGE_BITS];
        for (int word = 0, offset = offsetOf(number); word < words; word++) {
            position[word] = page[offset + word];
        }
        return position;
    }

    void add(int[] position) {
        int bucket = bucketOf(position);
        if (buckets[bucket] != 0) {
            return;
        }
        if (size == pages.length * PAGE) {
            pages = Arrays.copyOf(pages, 2 * pages.length);
        }
        if (size % PAGE == 0) {
            pages[size >> PAGE_BITS] = new int[PAGE * words];
        }
        int[] page = pages[size >> PAGE_BITS];
        for (int word = 0, offset = offsetOf(size); word < words; word++) {
            page[offset + word] = position[word];
        }
        buckets[bucket] = ++size;
        if (2 * size > buckets.length) {
            buckets = new int[4 * buckets.length];
            int[] known = new int[words];
            for (int number = 0; number < size; number++) {
                buckets[bucketOf(load(number, known))] = number + 1;
            }
        }
    }

    /** These numbers by their positions' words, unsigned. A radix sort, which overwrites its argument. */
    int[] sorted(int[] numbers) {
        int[] from = numbers;
        int[] to = new int[numbers.length];
        for (int digit = words * Integer.BYTES - 1; digit >= 0; digit--) {
            int[] starts = new int[RADIX + 1];
            for (int number : from) {
                starts[digitOf(number, digit) + 1]++;
            }
            for (int value = 0; value < RADIX; value++) {
                starts[value + 1] += starts[value];
            }
            for (int number : from) {
                to[starts[digitOf(number, digit)]++] = number;
            }
            int[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    private int digitOf(int number, int digit) {
        int word = pages[number >> PAGE_BITS][offsetOf(number) + digit / Integer.BYTES];
        return (word >>> (Byte.SIZE * (Integer.BYTES - 1 - digit % Integer.BYTES))) & (RADIX - 1);
    }

    /** The bucket that holds this position, or the empty one that would. */
    private int bucketOf(int[] position) {
        int hash = 0;
        for (int word : position) {
            hash = (hash + word) * 0x9E3779B1;
            hash = (hash ^ hash >>> 16) * 0x85EBCA6B;
            hash ^= hash >>> 15;
        }
        int bucket = hash & (buckets.length - 1);
        while (buckets[bucket] != 0 && !holds(buckets[bucket] - 1, position)) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        return bucket;
    }

    private boolean holds(int number, int[] position) {
        int[] page = pages[number >> PAGE_BITS];
        for (int word = 0, offset = offsetOf(number); word < words; word++) {
            if (page[offset + word] != position[word]) {
                return false;
            }
        }
        return true;
    }

    private int offsetOf(int number) {
        return (number & (PAGE - 1)) * words;
    }
}
