package tsume.lab.twist.census;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import tsume.engine.twist.group.MixedRadixIndex.Digit;
import tsume.engine.twist.model.Position;
import tsume.jvm.Threads;

/**
 * Moves a word of positions at a time. A position is within one more turn of the goal if some turn takes it to a known
 * one, so each thread pulls into its own blocks and needs no locks.
 */
final class WordSweep implements Sweep {
    private static final int WORDS_IN_CHUNK = 1 << 14;

    private final WordLayout layout;
    private final Digit[] digits;
    private final int words;
    private final int bytesInWord;
    private final long full;
    private final int[] wordTable;
    private final long[] shuffleTable;
    private long[] known;
    private long[] other;
    /** The blocks in which {@code known} has more than {@code other}. Only they can lead to new positions. */
    private boolean[] grew;

    private boolean[] growing;

    WordSweep(WordLayout layout) {
        this.layout = layout;
        digits = layout.blockDigits.toArray(new Digit[0]);
        words = layout.wordsInBlock;
        bytesInWord = layout.bytesInWord;
        full = -1L >>> (Long.SIZE - layout.width);
        wordTable = layout.wordTable();
        shuffleTable = layout.shuffleTable();
        known = new long[(int) layout.words()];
        other = new long[known.length];
        grew = new boolean[(int) layout.blocks];
        growing = new boolean[grew.length];
        long goal = layout.numbering.goalIndex();
        int word = (int) (goal / layout.width);
        known[word] = 1L << (goal % layout.width);
        grew[word / words] = true;
    }

    @Override
    public long advance(int threads, LongConsumer progress) {
        int blocksInChunk = Math.max(1, WORDS_IN_CHUNK / words);
        long found = new Threads(threads).sum((grew.length - 1) / blocksInChunk + 1, chunk -> {
            int first = chunk * blocksInChunk;
            long count = new Walker().walk(first, first + Math.min(blocksInChunk, grew.length - first));
            progress.accept(count);
            return count;
        });
        long[] older = known;
        known = other;
        other = older;
        boolean[] marks = grew;
        grew = growing;
        growing = marks;
        return found;
    }

    @Override
    public List<Position> newest(int most) {
        List<Position> positions = new ArrayList<>();
        for (int block = 0; block < grew.length && positions.size() < most; block++) {
            for (int word = block * words; grew[block] && word < (block + 1) * words; word++) {
                for (long bits = known[word] & ~other[word]; bits != 0 && positions.size() < most; bits &= bits - 1) {
                    positions.add(
                            layout.numbering.positionAt((long) word * layout.width + Long.numberOfTrailingZeros(bits)));
                }
            }
        }
        return positions;
    }

    /** Counts through a range of blocks, and keeps for each digit what every turn has made of those before it. */
    private final class Walker {
        private final int[] values = new int[digits.length];
        private final int[][] neighbours = new int[digits.length + 1][layout.turns];
        private final int[][] carries = new int[digits.length + 1][layout.turns];

        long walk(int first, int end) {
            for (int turn = 0; turn < layout.turns; turn++) {
                carries[0][turn] = turn;
            }
            int rest = first;
            for (int depth = digits.length - 1; depth >= 0; depth--) {
                values[depth] = rest % digits[depth].size;
                rest /= digits[depth].size;
            }
            long found = 0;
            int changed = 0;
            for (int block = first; block < end; block++) {
                for (int depth = changed; depth < digits.length; depth++) {
                    turnDigit(depth);
                }
                found += visit(block);
                changed = digits.length - 1;
                while (changed >= 0 && ++values[changed] == digits[changed].size) {
                    values[changed--] = 0;
                }
            }
            return found;
        }

        private void turnDigit(int depth) {
            Digit digit = digits[depth];
            for (int turn = 0; turn < layout.turns; turn++) {
                int at = carries[depth][turn] * digit.size + values[depth];
                neighbours[depth + 1][turn] = neighbours[depth][turn] * digit.size + digit.values[at];
                carries[depth + 1][turn] = digit.carries[at];
            }
        }

        private int visit(int block) {
            int start = block * words;
            if (grew[block]) {
                System.arraycopy(known, start, other, start, words);
            }
            int[] sources = neighbours[digits.length];
            boolean pulled = false;
            boolean complete = false;
            for (int turn = 0; turn < sources.length && !complete; turn++) {
                if (grew[sources[turn]]) {
                    pulled = true;
                    complete = pull(start, sources[turn] * words, carries[digits.length][turn] * words);
                }
            }
            int found = pulled ? countNew(start) : 0;
            growing[block] = found > 0;
            return found;
        }

        /** Returns whether the block now lacks nothing. */
        private boolean pull(int start, int source, int row) {
            long[] from = known;
            long[] to = other;
            long inAll = full;
            for (int word = 0; word < words; word++) {
                long merged = to[start + word];
                if (merged != full) {
                    int entry = wordTable[row + word];
                    long bits = from[source + (entry & WordLayout.WORD_MASK)];
                    if (bits != 0) {
                        merged |= shuffled(bits, entry >>> WordLayout.WORD_BITS);
                        to[start + word] = merged;
                    }
                    inAll &= merged;
                }
            }
            return inAll == full;
        }

        private long shuffled(long bits, int shuffle) {
            long[] table = shuffleTable;
            int at = shuffle * bytesInWord * 256;
            int low = (int) bits;
            int high = (int) (bits >>> 32);
            long result = table[at + (low & 255)]
                    | table[at + 256 + (low >>> 8 & 255)]
                    | table[at + 512 + (low >>> 16 & 255)]
                    | table[at + 768 + (low >>> 24)];
            if (bytesInWord > 4) {
                result |= table[at + 1024 + (high & 255)] | table[at + 1280 + (high >>> 8 & 255)];
            }
            if (bytesInWord > 6) {
                result |= table[at + 1536 + (high >>> 16 & 255)] | table[at + 1792 + (high >>> 24)];
            }
            return result;
        }

        private int countNew(int start) {
            int found = 0;
            for (int word = start; word < start + words; word++) {
                found += Long.bitCount(other[word] ^ known[word]);
            }
            return found;
        }
    }
}
