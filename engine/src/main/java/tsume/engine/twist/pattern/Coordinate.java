package tsume.engine.twist.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.twist.model.Permutation;

/** Where a few pieces lie, as a small number that is 0 in the goal, with a table of what each turn makes of it. */
abstract class Coordinate {
    static final int MAX_SIZE = Character.MAX_VALUE;

    /** What a hash map takes for one key, apart from its characters. */
    private static final int HASHED_BYTES = 100;

    final int size;
    final int turns;
    /** At {@code value * turns + turn}, so that the turns from one value share a cache line. */
    final char[] after;

    /** With the copy that a pattern table makes, and what {@link #valueOf} needs. */
    final long bytes;

    private Coordinate(int size, int turns, char[] after, long bytesForValues) {
        bytes = 2L * Character.BYTES * size * turns + bytesForValues;
        this.size = size;
        this.turns = turns;
        this.after = Arrays.copyOf(after, size * turns);
    }

    /** From the colour on each sticker. It is -1 if no turns can put these pieces there. */
    abstract int valueOf(int[] colours);

    /** That of no pieces at all. */
    static Coordinate constant(int turns) {
        return new Coordinate(1, turns, new char[turns], 0) {
            @Override
            int valueOf(int[] colours) {
                return 0;
            }
        };
    }

    /** The stickers that show one colour. Empty if they can lie in more than {@code most} ways. */
    static Optional<Coordinate> ofColour(int colour, int[] goal, List<Permutation> turns, int most) {
        List<String> values = new ArrayList<>(List.of(showing(colour, goal)));
        Map<String, Integer> numbers = new HashMap<>();
        numbers.put(values.get(0), 0);
        char[] after = new char[turns.size()];
        for (int value = 0, at = 0; value < values.size(); value++) {
            if (values.size() > most) {
                return Optional.empty();
            }
            after = at == after.length ? Arrays.copyOf(after, 2 * at) : after;
            for (Permutation turn : turns) {
                String moved = moved(values.get(value), turn);
                Integer known = numbers.putIfAbsent(moved, values.size());
                after[at++] = (char) (known == null ? values.size() : known);
                if (known == null) {
                    values.add(moved);
                }
            }
        }
        long hashed = (long) values.size()
                * (HASHED_BYTES + Character.BYTES * values.get(0).length());
        return Optional.of(new Coordinate(values.size(), turns.size(), after, hashed) {
            @Override
            int valueOf(int[] colours) {
                return numbers.getOrDefault(showing(colour, colours), -1);
            }
        });
    }

    /** Both together, without the pairs of values that cannot occur. Their product must be within the limit. */
    Coordinate with(Coordinate other) {
        int[] pairs = new int[size * other.size];
        // One more than each pair's value, so that 0 is a pair not yet met.
        char[] numbers = new char[pairs.length];
        numbers[0] = 1;
        char[] both = new char[pairs.length * turns];
        int found = 1;
        for (int value = 0; value < found; value++) {
            found = numberNeighbours(other, value, found, pairs, numbers, both);
        }
        Coordinate first = this;
        return new Coordinate(found, turns, both, bytes + other.bytes + (long) Character.BYTES * numbers.length) {
            @Override
            int valueOf(int[] colours) {
                int high = first.valueOf(colours);
                int low = other.valueOf(colours);
                return high < 0 || low < 0 ? -1 : numbers[high * other.size + low] - 1;
            }
        };
    }

    /** A method of its own, so that Java compiles it soon after a cold start. */
    private int numberNeighbours(Coordinate other, int value, int known, int[] pairs, char[] numbers, char[] both) {
        int found = known;
        int high = pairs[value] / other.size * turns;
        int low = pairs[value] % other.size * turns;
        for (int turn = 0; turn < turns; turn++) {
            int pair = after[high + turn] * other.size + other.after[low + turn];
            if (numbers[pair] == 0) {
                pairs[found] = pair;
                numbers[pair] = (char) ++found;
            }
            both[value * turns + turn] = (char) (numbers[pair] - 1);
        }
        return found;
    }

    /** The stickers in order, one in each character. */
    private static String showing(int colour, int[] colours) {
        StringBuilder stickers = new StringBuilder();
        for (int sticker = 0; sticker < colours.length; sticker++) {
            if (colours[sticker] == colour) {
                stickers.append((char) sticker);
            }
        }
        return stickers.toString();
    }

    private static String moved(String stickers, Permutation turn) {
        char[] images = stickers.toCharArray();
        for (int i = 0; i < images.length; i++) {
            images[i] = (char) turn.image(images[i]);
        }
        Arrays.sort(images);
        return new String(images);
    }
}
