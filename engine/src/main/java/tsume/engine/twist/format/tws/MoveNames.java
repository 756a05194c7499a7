package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import tsume.engine.Text;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Turn;

/** Finds what a word such as {@code U2'} means. */
final class MoveNames {
    private static final int LONGEST_COUNT = 6;

    private final Map<String, Move> defined = new HashMap<>();
    /** Empty where two names differ only in case, as {@code u} and {@code U} do on many puzzles. */
    private final Map<String, Optional<Move>> inEitherCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    void define(Move move) {
        defined.put(move.name(), move);
        inEitherCase.merge(move.name(), Optional.of(move), (first, second) -> Optional.empty());
    }

    Optional<Turn> find(String word) {
        return find(word, name -> Optional.ofNullable(defined.get(name)));
    }

    Optional<Turn> findInEitherCase(String word) {
        return find(word).or(() -> find(word, name -> inEitherCase.getOrDefault(name, Optional.empty())));
    }

    private static Optional<Turn> find(String word, Function<String, Optional<Move>> moves) {
        for (String base : bases(word)) {
            Optional<Move> move = moves.apply(base);
            if (move.isPresent()) {
                String suffix = word.substring(base.length());
                String count = Text.trimmed(suffix, Turn.POWER + "'");
                int steps = (suffix.endsWith("'") ? -1 : 1) * (count.isEmpty() ? 1 : Text.digits(count));
                return move.map(found -> new Turn(found, steps));
            }
        }
        return Optional.empty();
    }

    /** The word itself, then each name of which it would be a power, longest first. */
    static List<String> bases(String word) {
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

    /** twsearch's rule: x, y or z, perhaps with 2 or an apostrophe, or capitals and underscores before a v. */
    static boolean isRotation(String name) {
        return name.matches("[xyz][2']?|[A-Z_]+v");
    }
}
