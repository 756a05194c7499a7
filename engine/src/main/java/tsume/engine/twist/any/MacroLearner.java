package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Rng;

/** Fills a {@link MacroTable} and goes on shortening its macros. */
final class MacroLearner {
    private static final int SIFTS_PER_CELL = 8;
    private static final int FIRST_LIMIT = 8;
    /** No macro grows past this, so that a solution stays within reason. */
    private static final int MAX_LIMIT = 10_000;

    private static final int COMPLETENESS_TRIALS = 24;
    private static final int PARTNERS = 2;

    private final Pieces pieces;
    private final Alphabet alphabet;
    private final MacroTable table;
    private final Rng rng = new Rng(0, 0);
    private char[] wanderer;
    private int limit = FIRST_LIMIT;
    private boolean complete;

    MacroLearner(Pieces pieces, Alphabet alphabet, MacroTable table) {
        this.pieces = pieces;
        this.alphabet = alphabet;
        this.table = table;
        wanderer = Macro.identity(pieces.points()).images();
        for (Macro turn : alphabet.turns()) {
            table.sift(turn, MAX_LIMIT);
        }
        complete = table.filledCells() == 0;
    }

    /** Whether the table has undone some random permutations. A rare gap may remain, which more learning fills. */
    boolean seemsComplete() {
        return complete;
    }

    /**
     * Lists the shortest sequences. Two that put the first pieces on the same points make a macro that keeps those
     * pieces home: the one, and then the other backwards. So this finds macros twice as long as the sequences.
     */
    void meetInTheMiddle(int sequences, Effort effort) {
        List<Macro> ball = new ArrayList<>(List.of(Macro.identity(pieces.points())));
        SeenSet seen = new SeenSet();
        seen.add(hash(ball.get(0)));
        for (int next = 0; next < ball.size() && ball.size() < sequences; next++) {
            Macro known = ball.get(next);
            int last = known.word().length == 0 ? Alphabet.NONE : known.word()[known.word().length - 1];
            for (Macro turn : alphabet.turns()) {
                if (alphabet.saving(last, turn.word()[0]) == 0 && !alphabet.outOfOrder(last, turn.word()[0])) {
                    Macro longer = alphabet.product(known, turn);
                    if (seen.add(hash(longer))) {
                        ball.add(longer);
                    }
                }
            }
            if (!effort.spend(alphabet.turns().size() * cost())) {
                return;
            }
        }
        pairUp(ball, effort);
    }

    /** Combines known macros into new ones for about this much work. */
    void combine(long work, Effort effort) {
        long end = effort.spent() + work;
        while (table.filledCells() > 0 && effort.spent() < end) {
            for (int count = SIFTS_PER_CELL * table.filledCells(); count > 0; count--) {
                if (!effort.spend((2 + table.sift(candidate(), limit)) * cost())) {
                    return;
                }
            }
            complete = undoesRandomPermutations();
            limit = Math.min(MAX_LIMIT, (complete ? table.longest() : limit) * 5 / 4 + 2);
        }
    }

    private int cost() {
        return pieces.points() + 100;
    }

    private Macro candidate() {
        Macro macro = table.pick(rng);
        int way = rng.below(8);
        if (way < 4) {
            return alphabet.product(macro, table.pickNear(macro, rng));
        }
        Macro other = way < 6 ? rng.pick(alphabet.turns()) : table.pickNear(macro, rng);
        Macro conjugate = alphabet.product(alphabet.product(other, macro), alphabet.inverse(other));
        return way % 2 == 0 ? conjugate : alphabet.product(conjugate, alphabet.inverse(macro));
    }

    private boolean undoesRandomPermutations() {
        for (int trial = 0; trial < COMPLETENESS_TRIALS; trial++) {
            for (int step = 0; step < pieces.count(); step++) {
                wanderer = (rng.below(2) == 0 ? rng.pick(alphabet.turns()) : table.pick(rng)).applyTo(wanderer);
            }
            if (!table.undoes(wanderer)) {
                return false;
            }
        }
        return true;
    }

    /** Splits the sequences by where they put each piece in turn. A part's shortest members meet those who leave it. */
    private void pairUp(List<Macro> ball, Effort effort) {
        List<List<Macro>> parts = List.of(ball);
        for (int piece = 0; piece < pieces.count(); piece++) {
            List<List<Macro>> finer = new ArrayList<>();
            int[] partOfPoint = new int[pieces.points()];
            for (List<Macro> part : parts) {
                int firstPart = finer.size();
                List<Macro> partners = new ArrayList<>();
                for (Macro macro : part) {
                    int point = macro.images()[pieces.home(piece)];
                    if (partOfPoint[point] <= firstPart) {
                        finer.add(new ArrayList<>());
                        partOfPoint[point] = finer.size();
                    }
                    List<Macro> alike = finer.get(partOfPoint[point] - 1);
                    alike.add(macro);
                    if (alike.size() <= table.choices()) {
                        for (Macro partner : partners) {
                            Macro meeting = alphabet.product(macro, partner);
                            if (!effort.spend((1 + table.sift(meeting, meeting.length())) * cost())) {
                                return;
                            }
                        }
                    }
                    if (partners.size() < PARTNERS) {
                        partners.add(alphabet.inverse(macro));
                    }
                }
            }
            List<List<Macro>> shared = new ArrayList<>();
            for (List<Macro> part : finer) {
                if (part.size() > 1) {
                    shared.add(part);
                }
            }
            parts = shared;
        }
    }

    private static int hash(Macro macro) {
        int hash = 0;
        for (char image : macro.images()) {
            hash = (hash + image) * 0x2c1b3c6d;
            hash ^= hash >>> 15;
        }
        return hash;
    }
}
