package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tsume.engine.Rng;
import tsume.engine.Workers;
import tsume.engine.twist.any.Shapes.Route;
import tsume.engine.twist.group.MoveGroup;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Finds ever shorter solutions in rounds, each with twice the work of the last. Its tables serve every position. */
final class Shortening {
    private static final int MAX_CHOICES = 64;
    private static final long FIRST_WORK = 20_000_000;
    private static final int FIRST_SEQUENCES = 5000;
    /** Its round. A third, larger again, was not worth its time. */
    private static final int SECOND_MEETING = 3;

    private static final int MAX_DOUBLINGS = 20;

    private final Shapes shapes;
    private final Pieces pieces;
    private final Alphabet alphabet;
    private final long memory;
    private final Workers workers;
    private final MacroTable table;
    private final MacroLearner learner;
    private int roundsLearned;
    private int meetings;
    private Optional<MoveGroup> group = Optional.empty();
    private boolean groupIsSettled;

    Shortening(Puzzle puzzle, Metric metric, Shapes shapes, long memory, Workers workers) {
        this.shapes = shapes;
        this.memory = memory;
        this.workers = workers;
        pieces = new Pieces(puzzle, shapes.withLoopsAsMoves().moves());
        alphabet = new Alphabet(puzzle, metric, pieces);
        long cells = 1;
        for (int piece = 0; piece < pieces.count(); piece++) {
            cells += pieces.get(piece).region().size() / 2 + 1;
        }
        long choices = memory / 4 / cells / Macro.bytes(pieces.points());
        table = new MacroTable(pieces, alphabet, (int) Math.max(1, Math.min(MAX_CHOICES, choices)));
        List<Macro> generators = new ArrayList<>();
        for (Route loop : shapes.loops()) {
            int[] word = alphabet.word(loop.turns());
            if (word.length > 0) {
                generators.add(new Macro(pieces.images(loop.permutation()), word, alphabet.length(word)));
            }
        }
        learner = new MacroLearner(pieces, alphabet, table, generators);
    }

    /** Whether the macros seem to be enough for every solvable position. */
    boolean seemsComplete() {
        return learner.seemsComplete();
    }

    /** Does nothing for a round that is already learned. */
    void learn(int round, BooleanSupplier inTime) {
        if (round < roundsLearned) {
            return;
        }
        Effort effort = new Effort(inTime);
        // The second meeting shortens macros but fills few gaps, so it waits until there are none.
        if (meetings == 0 || (meetings == 1 && round >= SECOND_MEETING && seemsComplete())) {
            long sequences =
                    Math.min(FIRST_SEQUENCES << (meetings * SECOND_MEETING), memory / 2 / Macro.bytes(pieces.points()));
            learner.meetInTheMiddle((int) sequences, effort);
            meetings += effort.goesOn() ? 1 : 0;
        }
        learner.combine(FIRST_WORK << Math.min(round, seemsComplete() ? 4 : 6), effort);
        roundsLearned += effort.goesOn() ? 1 : 0;
    }

    /** For a position in which every orbit holds its own pieces. */
    void search(int round, Position position, BestSoFar best, BooleanSupplier inTime) {
        List<Opening> openings = new ArrayList<>();
        for (Route route : shapes.routesHome(position)) {
            openings.add(
                    new Opening(alphabet.word(route.turns()), pieces.stateOf(position.after(route.permutation()))));
        }
        // Until the macros can solve the position, width is wasted.
        long work = FIRST_WORK << (best.exists() || seemsComplete() ? Math.min(round, MAX_DOUBLINGS) : 0);
        int width = (int) Math.min(
                work / MacroSearch.workPerMember(pieces, table) + 1,
                Beam.widest(pieces, pieces.count(), memory / 2 / workers.count()));
        long failures = workers.sum(workers.count(), worker -> {
            try {
                new MacroSearch(pieces, alphabet, table, new Rng(round, worker), new Effort(inTime))
                        .run(openings, width, best.length())
                        .ifPresent(word -> best.offer(alphabet.spell(word)));
                return 0;
            } catch (OutOfMemoryError e) {
                return 1;
            }
        });
        if (failures > 0) {
            // Only now have all workers let go of their beams.
            throw new OutOfMemoryError();
        }
    }

    /** Whether a position is proved unsolvable. This can take long, so it is for one that the macros fail on. */
    boolean rulesOut(Position position, BooleanSupplier inTime) {
        if (!groupIsSettled) {
            Effort effort = new Effort(inTime);
            group = MoveGroup.of(shapes.withLoopsAsMoves(), work -> effort.spend((int) (work - effort.spent())));
            groupIsSettled = group.isPresent() || effort.goesOn();
        }
        for (Route route : shapes.routesHome(position)) {
            if (group.isEmpty() || !group.get().rulesOut(position.after(route.permutation()))) {
                return false;
            }
        }
        return true;
    }
}
