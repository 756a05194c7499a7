package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * Sequences of moves as words. A letter is any number of steps of one move, so every word has an inverse, and the metric
 * decides only how many turns a letter takes.
 */
final class Alphabet {
    /** A letter that merges with none. */
    static final int NONE = -1;

    private static final int STEP_BITS = 20;
    /** A greater order counts as this one. No word is long enough to tell the difference. */
    private static final int MAX_ORDER = 1 << STEP_BITS;

    private final List<Move> moves = new ArrayList<>();
    private final Metric metric;
    private final int[] orders;
    private final boolean[][] commute;

    Alphabet(Puzzle puzzle, Metric metric, Pieces pieces) {
        this.metric = metric;
        List<char[]> steps = new ArrayList<>();
        for (Move move : puzzle.moves()) {
            moves.add(move);
            steps.add(pieces.images(move.permutation()));
        }
        orders = new int[moves.size()];
        commute = new boolean[moves.size()][moves.size()];
        for (int move = 0; move < orders.length; move++) {
            orders[move] = order(steps.get(move));
            if (puzzle.hasIllegalPositions() && metric != Metric.HALF && orders[move] > 3) {
                // The other way round, in single steps, might end one of them in an illegal position.
                orders[move] = MAX_ORDER;
            }
            for (int other = 0; other < move; other++) {
                commute[move][other] = puzzle.hasIllegalPositions()
                        ? disjoint(steps.get(move), steps.get(other))
                        : commute(steps.get(move), steps.get(other));
                commute[other][move] = commute[move][other];
            }
        }
    }

    int[] word(List<Turn> turns) {
        int[] letters = new int[turns.size()];
        int size = 0;
        for (Turn turn : turns) {
            letters[size] = letter(moves.indexOf(turn.move()), turn.signedSteps());
            size += steps(letters[size]) == 0 ? 0 : 1;
        }
        return join(new int[0], Arrays.copyOf(letters, size));
    }

    static boolean sameMove(int letter, int other) {
        return move(letter) == move(other);
    }

    /** Whether the two letters can be swapped, and come in the later of their two orders. */
    boolean outOfOrder(int first, int second) {
        return first != NONE && move(first) > move(second) && commute[move(first)][move(second)];
    }

    /** How many turns are saved where one letter follows another. */
    int saving(int first, int second) {
        return sameMove(first, second)
                ? length(first) + length(second) - length(letter(move(first), steps(first) + steps(second)))
                : 0;
    }

    int length(int[] word) {
        int length = 0;
        for (int letter : word) {
            length = Math.min(length + length(letter), MAX_ORDER);
        }
        return length;
    }

    /** Letters of one move merge, even across moves that commute with it. */
    int[] join(int[] first, int[] second) {
        int[] word = Arrays.copyOf(first, first.length + second.length);
        int size = first.length;
        for (int letter : second) {
            int move = move(letter);
            int at = size - 1;
            while (at >= 0 && commute[move][move(word[at])]) {
                at--;
            }
            if (at < 0 || move(word[at]) != move) {
                word[size++] = letter;
                continue;
            }
            word[at] = letter(move, steps(word[at]) + steps(letter));
            if (steps(word[at]) == 0) {
                size--;
                System.arraycopy(word, at + 1, word, at, size - at);
            }
        }
        return size == word.length ? word : Arrays.copyOf(word, size);
    }

    int[] inverse(int[] word) {
        int[] inverse = new int[word.length];
        for (int i = 0; i < word.length; i++) {
            inverse[word.length - 1 - i] = letter(move(word[i]), -steps(word[i]));
        }
        return inverse;
    }

    Macro product(Macro first, Macro second) {
        int[] word = join(first.word(), second.word());
        return new Macro(second.applyTo(first.images()), word, length(word));
    }

    Macro inverse(Macro macro) {
        char[] images = macro.images();
        char[] sources = new char[images.length];
        for (int point = 0; point < images.length; point++) {
            sources[images[point]] = (char) point;
        }
        int[] word = inverse(macro.word());
        return new Macro(sources, word, length(word));
    }

    List<Turn> spell(int[] word) {
        List<Turn> spelled = new ArrayList<>();
        for (int letter : word) {
            Move move = moves.get(move(letter));
            Turn turn = metric == Metric.HALF
                    ? Turn.clockwise(move, steps(letter), move.order())
                    : new Turn(move, length(letter) == steps(letter) ? 1 : -1);
            for (int count = length(letter); count > 0; count--) {
                spelled.add(turn);
            }
        }
        return spelled;
    }

    private int length(int letter) {
        int steps = steps(letter);
        if (metric == Metric.HALF) {
            return Math.min(steps, 1);
        }
        return metric == Metric.CLOCKWISE ? steps : Math.min(steps, orders[move(letter)] - steps);
    }

    private int letter(int move, int steps) {
        return move << STEP_BITS | Math.floorMod(steps, orders[move]);
    }

    private static int move(int letter) {
        return letter >> STEP_BITS;
    }

    private static int steps(int letter) {
        return letter & (MAX_ORDER - 1);
    }

    private static boolean commute(char[] one, char[] other) {
        for (int point = 0; point < one.length; point++) {
            if (one[other[point]] != other[one[point]]) {
                return false;
            }
        }
        return true;
    }

    /** Swapping such moves brings no piece to a new slot, so it keeps a word legal. */
    private static boolean disjoint(char[] one, char[] other) {
        for (int point = 0; point < one.length; point++) {
            if (one[point] != point && other[point] != point) {
                return false;
            }
        }
        return true;
    }

    private static int order(char[] images) {
        int order = 1;
        for (int start = 0; start < images.length; start++) {
            int cycle = 1;
            for (int point = images[start]; point != start; point = images[point]) {
                cycle++;
            }
            for (int step = order; order % cycle != 0 && order < MAX_ORDER; ) {
                order += step;
            }
        }
        return Math.min(order, MAX_ORDER);
    }
}
