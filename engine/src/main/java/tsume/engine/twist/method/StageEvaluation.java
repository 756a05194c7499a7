package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Evaluation;

/**
 * The evaluation whose measure is the turns left in the present stage. In any colour several copies of a stage may be
 * equally near. It leads to the first, accepts a turn towards any, and then follows those that the turn served.
 */
public final class StageEvaluation implements Evaluation {
    private record Candidate(int index, Stage stage) {}

    private final Method method;
    private final boolean alone;
    private final Position position;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Turn> played = new ArrayList<>();

    private StageEvaluation(Method method, boolean alone, Position position) {
        this.method = method;
        this.alone = alone;
        this.position = position;
    }

    /** Leads through one stage as it is written, counted from 0, and ends there. */
    public static StageEvaluation ofStage(Method method, int index, Position position) {
        StageEvaluation evaluation = new StageEvaluation(method, true, position);
        evaluation.consider(new Candidate(index, method.stages().get(index)));
        return evaluation;
    }

    static StageEvaluation ofMethod(Method method, Position position) {
        StageEvaluation evaluation = new StageEvaluation(method, false, position);
        evaluation.enter(0, method.stages().get(0).from());
        return evaluation;
    }

    /** The present stage's place in its method, from 0. */
    public int index() {
        return candidates.get(0).index();
    }

    public Stage stage() {
        return candidates.get(0).stage();
    }

    /** The turns since the present stage began. */
    public List<Turn> played() {
        return List.copyOf(played);
    }

    public Position stageStart() {
        Position start = position;
        for (int turn = played.size() - 1; turn >= 0; turn--) {
            start = start.after(played.get(turn).inverse());
        }
        return start;
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public List<Turn> turns() {
        return stage().distances().turns();
    }

    @Override
    public int left() {
        return stage().distanceOf(position);
    }

    @Override
    public int leftVia(Turn turn) {
        return servedBy(turn).isEmpty() ? 1 + stage().distanceOf(position.after(turn)) : left();
    }

    /** Those of the first candidate come first, so that the route is the one that the method's price counts. */
    @Override
    public List<Turn> best() {
        List<Turn> best = new ArrayList<>();
        for (Candidate candidate : candidates) {
            for (Turn turn : turns()) {
                if (serves(turn, candidate) && !best.contains(turn)) {
                    best.add(turn);
                }
            }
        }
        return best;
    }

    @Override
    public StageEvaluation after(Turn turn) {
        StageEvaluation next = new StageEvaluation(method, alone, position.after(turn));
        List<Candidate> served = servedBy(turn);
        (served.isEmpty() ? candidates : served).forEach(next::consider);
        if (next.index() == index()) {
            next.played.addAll(played);
            next.played.add(turn);
        }
        return next;
    }

    private List<Candidate> servedBy(Turn turn) {
        List<Candidate> served = new ArrayList<>(candidates);
        served.removeIf(candidate -> !serves(turn, candidate));
        return served;
    }

    private boolean serves(Turn turn, Candidate candidate) {
        return candidate.stage().distanceOf(position.after(turn))
                < candidate.stage().distanceOf(position);
    }

    private void enter(int index, Target reached) {
        method.nearest(index, reached, position).forEach(stage -> consider(new Candidate(index, stage)));
    }

    /** Passes over the stages that are already done. */
    private void consider(Candidate candidate) {
        boolean last = alone || candidate.index() == method.stages().size() - 1;
        if (!last && candidate.stage().distanceOf(position) == 0) {
            enter(candidate.index() + 1, candidate.stage().target());
        } else if (!candidates.contains(candidate)) {
            candidates.add(candidate);
        }
    }
}
