package tsume.engine.twist.any;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tsume.engine.twist.model.Turn;

/** The shortest solution that any thread has found for one position. */
final class BestSoFar {
    private final Alphabet alphabet;
    private final Consumer<List<Turn>> listener;
    private volatile int length = Integer.MAX_VALUE;
    private int[] word = {};

    BestSoFar(Alphabet alphabet, Consumer<List<Turn>> listener) {
        this.alphabet = alphabet;
        this.listener = listener;
    }

    boolean exists() {
        return length < Integer.MAX_VALUE;
    }

    /** More than any solution's while there is none. */
    int length() {
        return length;
    }

    synchronized Optional<List<Turn>> moves() {
        return exists() ? Optional.of(alphabet.spell(word)) : Optional.empty();
    }

    synchronized void offer(int[] solution) {
        if (alphabet.length(solution) < length) {
            word = solution;
            length = alphabet.length(solution);
            listener.accept(alphabet.spell(solution));
        }
    }
}
