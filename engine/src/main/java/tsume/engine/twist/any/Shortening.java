package tsume.engine.twist.any;

import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.Workers;

/** Finds ever shorter solutions in rounds, each with twice the work of the last. Its tables serve every position. */
final class Shortening {
    static int MAX_CHOICES = 64;
    private static final long FIRST_WORK = 20_000_000;

    private final Pieces pieces;
    private final Alphabet alphabet;
    private final long memory;
    private final Workers workers;
    final MacroTable table;
    private final MacroLearner learner;
    private int roundsLearned;

    Shortening(Pieces pieces, Alphabet alphabet, long memory, Workers workers) {
        this.pieces = pieces;
        this.alphabet = alphabet;
        this.memory = memory;
        this.workers = workers;
        long cells = 1;
        for (int piece = 0; piece < pieces.count(); piece++) {
            cells += pieces.get(piece).region().size() / 2 + 1;
        }
        long choices = memory / 4 / cells / Macro.bytes(pieces.points());
        table = new MacroTable(pieces, alphabet, (int) Math.max(1, Math.min(MAX_CHOICES, choices)));
        learner = new MacroLearner(pieces, alphabet, table);
    }

    void round(int round, char[] state, BestSoFar best, BooleanSupplier inTime) {
        int doublings = Math.min(round, 20);
        if (round >= roundsLearned) {
            Effort effort = new Effort(inTime);
            if (round % 3 == 0 && round <= 6) {
                long sequences = Math.min(5000L << round, memory / 2 / Macro.bytes(pieces.points()));
                learner.meetInTheMiddle((int) sequences, effort);
            }
            learner.combine(FIRST_WORK << Math.min(doublings, learner.seemsComplete() ? 4 : 6), effort);
            roundsLearned += effort.goesOn() ? 1 : 0;
        }
        int width = Math.min(64 << doublings, Beam.widest(pieces, pieces.count(), memory / 2 / workers.count()));
        workers.forEach(
                workers.count(),
                worker -> new MacroSearch(pieces, alphabet, table, new Rng(round, worker), new Effort(inTime))
                        .run(List.of(new Opening(new int[0], state)), width, best.length())
                        .ifPresent(best::offer));
    }
}
