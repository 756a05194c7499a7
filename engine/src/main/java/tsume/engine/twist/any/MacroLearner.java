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
    private static final int FEW_TURNS = 100;

    private final Pieces pieces;
    private final Alphabet alphabet;
    private final MacroTable table;
    /** Together they make every macro. */
    private final List<Macro> generators;
    /** The shortest generators, which are worth combining. */
    private final List<Macro> turns;

    private final Rng rng = new Rng(0, 0);
    private char[] wanderer;
    private int limit = FIRST_LIMIT;
    private boolean complete;

    /** The generators come shortest first. */
    MacroLearner(Pieces pieces, Alphabet alphabet, MacroTable table, List<Macro> generators) {
        this.generators = generators;
        int count = 0;
        while (count < generators.size()
                && (count < FEW_TURNS || generators.get(count).length() == 1)) {
            count++;
        }
        turns = generators.subList(0, count);
        this.pieces = pieces;
        this.alphabet = alphabet;
        this.table = table;
        wanderer = Macro.identity(pieces.points()).images();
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
            for (Macro turn : turns) {
                int first = turn.word()[0];
                if (turn.length() > 1 || (alphabet.saving(last, first) == 0 && !alphabet.outOfOrder(last, first))) {
                    Macro longer = alphabet.product(known, turn);
                    if (seen.add(hash(longer))) {
                        ball.add(longer);
                    }
                }
            }
            if (!effort.spend(turns.size() * cost())) {
                return;
            }
        }
        pairUp(ball, effort);
    }

    /** Combines known macros into new ones for about this much work, or until that brings nothing more. */
    void combine(long work, Effort effort) {
        // Shorter macros may have pushed out all that made some generator.
        for (int i = 0; i < generators.size() && !complete; i++) {
            if (!effort.spend((1 + table.sift(generators.get(i), MAX_LIMIT)) * cost())) {
                return;
            }
        }
        complete |= table.filledCells() == 0;
        long end = effort.spent() + work;
        while (table.filledCells() > 0 && effort.spent() < end) {
            int before = table.changes();
            for (int count = SIFTS_PER_CELL * table.filledCells(); count > 0; count--) {
                if (!effort.spend((2 + table.sift(candidate(), limit)) * cost())) {
                    return;
                }
            }
            complete = undoesRandomPermutations();
            limit = Math.min(MAX_LIMIT, (complete ? table.longest() : limit) * 5 / 4 + 2);
            if (complete && table.changes() == before) {
                return;
            }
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
        Macro other = way < 6 ? rng.pick(turns) : table.pickNear(macro, rng);
        Macro conjugate = alphabet.product(alphabet.product(other, macro), alphabet.inverse(other));
        return way % 2 == 0 ? conjugate : alphabet.product(conjugate, alphabet.inverse(macro));
    }

    private boolean undoesRandomPermutations() {
        for (int trial = 0; trial < COMPLETENESS_TRIALS; trial++) {
            for (int step = 0; step < pieces.count(); step++) {
                wanderer = (rng.below(2) == 0 ? rng.pick(generators) : table.pick(rng)).applyTo(wanderer);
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
