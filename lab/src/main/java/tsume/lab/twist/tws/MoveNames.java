package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tsume.engine.Text;
import tsume.lab.twist.Move;
import tsume.lab.twist.Permutation;

/** Finds what a word such as {@code U2'} means. */
final class MoveNames {
    private static final int LONGEST_COUNT = 6;

    private final Map<String, Permutation> defined;

    /** Case must matter in a {@code .tws} file, where {@code u} and {@code U} are different moves. */
    MoveNames(boolean eitherCase) {
        defined = eitherCase ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();
    }

    void define(Move move) {
        defined.put(move.name(), move.permutation());
    }

    Optional<Permutation> find(String word) {
        Permutation named = defined.get(word);
        if (named != null) {
            return Optional.of(named);
        }
        int sign = word.endsWith("'") ? -1 : 1;
        for (String base : bases(word)) {
            Permutation move = defined.get(base);
            if (move != null) {
                String count = word.substring(base.length(), word.length() - (sign < 0 ? 1 : 0));
                return Optional.of(move.power(sign * (count.isEmpty() ? 1 : Text.digits(count))));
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
                bases.add(counted.substring(0, end));
            }
        }
        return bases;
    }

    /** twsearch's rule: x, y or z, perhaps with 2 or an apostrophe, or capitals and underscores before a v. */
    static boolean isRotation(String name) {
        return name.matches("[xyz][2']?|[A-Z_]+v");
    }
}
