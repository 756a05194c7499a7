package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Cuts text without spaces, such as {@code RUR'U'}, into the words of its turns. */
final class Readings {
    /** A longer name needs spaces round it. This bounds the work on a long line. */
    private static final int LONGEST_NAME = 12;

    private Readings() {}

    /** None, the only one, or two of several. Text that is one turn as it stands has no other reading. */
    static List<List<String>> of(String text, MoveNames names) {
        if (text.isEmpty()) {
            return List.of(List.of());
        }
        if (names.findInEitherCase(text).isPresent()) {
            return List.of(List.of(text));
        }
        List<List<String>> exact = cut(text, names, false);
        // Whoever mixes capitals with small letters means them to differ.
        return exact.isEmpty() && MoveNames.small(text).equals(text) ? cut(text, names, true) : exact;
    }

    private static List<List<String>> cut(String text, MoveNames names, boolean eitherCase) {
        int longest = Math.min(names.longestName(), LONGEST_NAME) + "^'".length() + MoveNames.LONGEST_COUNT;
        // Two readings of the text up to each index, as the start of the last word and the reading before that.
        int[][] starts = new int[2][text.length() + 1];
        int[][] earlier = new int[2][text.length() + 1];
        int[] counts = new int[text.length() + 1];
        counts[0] = 1;
        for (int start = 0; start < text.length(); start++) {
            for (int end = start + 1; counts[start] > 0 && end <= Math.min(text.length(), start + longest); end++) {
                String word = text.substring(start, end);
                boolean known = (eitherCase ? names.findInEitherCase(word) : names.find(word)).isPresent();
                for (int before = 0; known && before < counts[start] && counts[end] < 2; before++) {
                    starts[counts[end]][end] = start;
                    earlier[counts[end]++][end] = before;
                }
            }
        }
        List<List<String>> readings = new ArrayList<>();
        for (int last = 0; last < counts[text.length()]; last++) {
            List<String> words = new ArrayList<>();
            for (int end = text.length(), reading = last; end > 0; ) {
                int start = starts[reading][end];
                words.add(text.substring(start, end));
                reading = earlier[reading][end];
                end = start;
            }
            Collections.reverse(words);
            readings.add(words);
        }
        return readings;
    }
}
