package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Finds what a word such as {@code U2'} means. */
public final class MoveNames {
    static final int LONGEST_COUNT = 6;

    private final Map<String, Optional<Move>> defined = new HashMap<>();
    /** Empty where two names differ only in case, as {@code u} and {@code U} do on many puzzles. */
    private final Map<String, Optional<Move>> inEitherCase = new HashMap<>();

    private int longestName;

    /** All that a scramble may use. */
    public static MoveNames of(Puzzle puzzle) {
        MoveNames names = new MoveNames();
        for (List<Move> moves : List.of(puzzle.moves(), puzzle.shorthands())) {
            for (Move move : moves) {
                if (move.standsFor().isEmpty()) {
                    names.define(move);
                }
            }
        }
        return names;
    }

    public void define(Move move) {
        defined.put(move.name(), Optional.of(move));
        String small = small(move.name());
        inEitherCase.put(small, inEitherCase.containsKey(small) ? Optional.empty() : Optional.of(move));
        longestName = Math.max(longestName, move.name().length());
    }

    public Optional<Turn> find(String word) {
        return find(word, defined);
    }

    public Optional<Turn> findInEitherCase(String word) {
        Optional<Turn> exact = find(word);
        return exact.isPresent() ? exact : find(small(word), inEitherCase);
    }

    int longestName() {
        return longestName;
    }

    private static Optional<Turn> find(String word, Map<String, Optional<Move>> moves) {
        for (String base : bases(word)) {
            Optional<Move> move = moves.getOrDefault(base, Optional.empty());
            if (move.isPresent()) {
                return Optional.of(new Turn(move.get(), signedCount(word.substring(base.length()))));
            }
        }
        return Optional.empty();
    }

    /** Of a suffix such as {@code 2'} or {@code ^3}. */
    static int signedCount(String suffix) {
        String count = Text.trimmed(suffix, Turn.POWER + "'");
        return (suffix.endsWith("'") ? -1 : 1) * (count.isEmpty() ? 1 : Text.digits(count));
    }

    /** The word itself, then each name of which it would be a power, longest first. */
    public static List<String> bases(String word) {
        List<String> bases = new ArrayList<>(List.of(word));
        String counted = word.endsWith("'") ? word.substring(0, word.length() - 1) : word;
        if (!counted.equals(word)) {
            bases.add(counted);
        }
        for (int end = counted.length() - 1;
                end > 0 && counted.length() - end <= LONGEST_COUNT && Text.digits(counted.substring(end)) >= 0;
                end--) {
            if (counted.charAt(end) != '0') {
                bases.add(counted.substring(0, counted.startsWith(Turn.POWER, end - 1) ? end - 1 : end));
            }
        }
        return bases;
    }

    static String small(String word) {
        char[] letters = word.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.toLowerCase(letters[i]);
        }
        return new String(letters);
    }
}
