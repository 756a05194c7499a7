package tsume.engine.twist.group;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/**
 * Numbers the reachable positions without gaps, one digit for each level of a chain. A turn works like an addition: it
 * changes the first digit and leaves a carry, a permutation that changes the second digit and leaves another, and so
 * on. Each digit has a table of what every carry that can arrive does to it.
 */
public final class MixedRadixIndex {
    private static final long MAX_WORK = 1_000_000_000;
    private static final long MAX_STORED_STICKERS = 16_000_000;

    private final Position goal;
    private final List<Digit> digits = new ArrayList<>();
    private long goalIndex;
    private long work;

    /** Both tables are indexed by {@code carry * size + value}. The first digit's carries are the turns. */
    public static final class Digit {
        public final int size;
        public final int[] values;
        public final int[] carries;
        private final Permutation[] ways;

        private Digit(int size, int arriving) {
            this.size = size;
            values = new int[arriving * size];
            carries = new int[arriving * size];
            ways = new Permutation[size];
        }

        public int arriving() {
            return values.length / size;
        }
    }

    private MixedRadixIndex(Position goal) {
        this.goal = goal;
    }

    /** Empty if the carries are too many to tabulate. The chain's positions must fit a {@code long}. */
    public static Optional<MixedRadixIndex> of(Position goal, StabiliserChain chain, List<Turn> turns) {
        MixedRadixIndex numbering = new MixedRadixIndex(goal);
        return numbering.tabulate(chain, turns) ? Optional.of(numbering) : Optional.empty();
    }

    public List<Digit> digits() {
        return digits;
    }

    public long goalIndex() {
        return goalIndex;
    }

    public Position positionAt(long index) {
        Position position = goal;
        long rest = index;
        for (int i = digits.size() - 1; i >= 0; i--) {
            Digit digit = digits.get(i);
            position = position.after(digit.ways[(int) (rest % digit.size)]);
            rest /= digit.size;
        }
        return position;
    }

    private boolean tabulate(StabiliserChain chain, List<Turn> turns) {
        List<Permutation> arriving = new ArrayList<>();
        for (Turn turn : turns) {
            arriving.add(turn.permutation());
        }
        Permutation toGoal = Permutation.identity(goal.stickers());
        List<ChainLevel> levels = chain.digits();
        for (int i = 0; i < levels.size(); i++) {
            ChainLevel level = levels.get(i);
            List<ChainLevel> below = chain.below(level);
            work += (long) level.size() * ((long) arriving.size() * (goal.stickers() + 32) + effort(below));
            if (work > MAX_WORK) {
                return false;
            }
            Digit digit = new Digit(level.size(), arriving.size());
            Permutation[] waysBack = new Permutation[digit.size];
            for (int value = 0; value < digit.size; value++) {
                digit.ways[value] = tidiest(level.ways.get(value), below);
                waysBack[value] = digit.ways[value].inverse();
            }
            arriving = fill(digit, level, waysBack, arriving, stickersThatMatter(levels.subList(i + 1, levels.size())));
            if (arriving.isEmpty()) {
                return false;
            }
            int value = level.answer(toGoal);
            goalIndex = goalIndex * digit.size + value;
            toGoal = toGoal.then(waysBack[value]);
            digits.add(digit);
        }
        return true;
    }

    /** Returns the different carries that leave the digit, or none if they are too many. */
    private List<Permutation> fill(
            Digit digit, ChainLevel level, Permutation[] waysBack, List<Permutation> arriving, boolean[] matter) {
        Map<Permutation, Integer> numbers = new HashMap<>();
        List<Permutation> leaving = new ArrayList<>();
        for (int at = 0; at < digit.values.length; at++) {
            Permutation way = digit.ways[at % digit.size];
            Permutation carry = arriving.get(at / digit.size);
            digit.values[at] = level.answer(way, carry);
            Permutation next = way.thenWithin(carry, waysBack[digit.values[at]], matter);
            Integer number = numbers.get(next);
            if (number == null) {
                number = leaving.size();
                numbers.put(next, number);
                leaving.add(next);
                if ((long) number * (goal.stickers() + 32) > MAX_STORED_STICKERS) {
                    return List.of();
                }
            }
            digit.carries[at] = number;
        }
        return leaving;
    }

    /** Of all ways to one answer, the one that keeps the other pieces in order. Such ways leave few different carries. */
    private static Permutation tidiest(Permutation way, List<ChainLevel> below) {
        Permutation tidy = way;
        for (ChainLevel level : below) {
            tidy = level.size() > 1 ? level.lowest(tidy) : tidy;
        }
        return tidy;
    }

    private long effort(List<ChainLevel> below) {
        long effort = 0;
        for (ChainLevel level : below) {
            effort += (long) level.size() * level.feature.stickers().length + goal.stickers();
        }
        return effort;
    }

    /** Carries that differ only where the later digits never look are the same carry. */
    private boolean[] stickersThatMatter(List<ChainLevel> later) {
        boolean[] matter = new boolean[goal.stickers()];
        for (ChainLevel level : later) {
            for (int start : level.feature.stickers()) {
                Deque<Integer> open = new ArrayDeque<>(List.of(start));
                while (!open.isEmpty()) {
                    int sticker = open.pop();
                    if (!matter[sticker]) {
                        matter[sticker] = true;
                        for (Permutation generator : later.get(0).generators) {
                            open.push(generator.image(sticker));
                        }
                    }
                }
            }
        }
        return matter;
    }
}
