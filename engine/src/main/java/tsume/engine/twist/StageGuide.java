package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;

/**
 * The guide whose measure is the turns left in the present stage. In any colour several copies of a stage may be
 * equally near. It leads to the first, accepts a turn towards any, and then follows those that the turn served.
 */
public final class StageGuide implements Guide {
    private record Aim(int index, Stage stage) {}

    private final Method method;
    private final boolean alone;
    private final Position position;
    private final List<Aim> aims = new ArrayList<>();

    private StageGuide(Method method, boolean alone, Position position) {
        this.method = method;
        this.alone = alone;
        this.position = position;
    }

    /** Leads through one stage as it is written, counted from 0, and ends there. */
    public static StageGuide ofStage(Method method, int index, Position position) {
        StageGuide guide = new StageGuide(method, true, position);
        guide.aimAt(new Aim(index, method.stages().get(index)));
        return guide;
    }

    static StageGuide ofMethod(Method method, Position position) {
        StageGuide guide = new StageGuide(method, false, position);
        guide.enter(0, method.stages().get(0).from());
        return guide;
    }

    /** The present stage's place in its method, from 0. */
    public int index() {
        return aims.get(0).index();
    }

    public Stage stage() {
        return aims.get(0).stage();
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

    /** Those of the first aim come first, so that the route is the one that the method's price counts. */
    @Override
    public List<Turn> best() {
        List<Turn> best = new ArrayList<>();
        for (Aim aim : aims) {
            for (Turn turn : turns()) {
                if (serves(turn, aim) && !best.contains(turn)) {
                    best.add(turn);
                }
            }
        }
        return best;
    }

    @Override
    public StageGuide after(Turn turn) {
        StageGuide next = new StageGuide(method, alone, position.after(turn));
        List<Aim> served = servedBy(turn);
        (served.isEmpty() ? aims : served).forEach(next::aimAt);
        return next;
    }

    private List<Aim> servedBy(Turn turn) {
        List<Aim> served = new ArrayList<>(aims);
        served.removeIf(aim -> !serves(turn, aim));
        return served;
    }

    private boolean serves(Turn turn, Aim aim) {
        return aim.stage().distanceOf(position.after(turn)) < aim.stage().distanceOf(position);
    }

    private void enter(int index, Target reached) {
        method.nearest(index, reached, position).forEach(stage -> aimAt(new Aim(index, stage)));
    }

    /** Passes over the stages that are already done. */
    private void aimAt(Aim aim) {
        boolean last = alone || aim.index() == method.stages().size() - 1;
        if (!last && aim.stage().distanceOf(position) == 0) {
            enter(aim.index() + 1, aim.stage().target());
        } else if (!aims.contains(aim)) {
            aims.add(aim);
        }
    }
}
