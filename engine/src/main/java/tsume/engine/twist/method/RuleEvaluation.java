package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Evaluation;

/**
 * The evaluation whose measure is the turns left in the present leg: to the next piece home, or through a shortcut. It
 * accepts a turn towards any piece that is as near as another. In a whole solve it accepts a turn of a shortest solution
 * too, since nobody should be faulted for seeing further than the rule.
 */
public final class RuleEvaluation implements Evaluation {
    private final Course course;
    private final HomeDistances homes;
    /** Given a position between legs, the sets of pieces at which the next may aim. */
    private final IntFunction<List<Integer>> aimsFrom;

    private final int legStart;
    private final List<Integer> played;
    private final int number;
    private final List<Integer> aims;
    private final boolean whole;
    private @Nullable Walkthrough leg;

    RuleEvaluation(Course course, IntFunction<List<Integer>> aimsFrom, boolean whole, int start) {
        this.course = course;
        this.aimsFrom = aimsFrom;
        this.whole = whole;
        homes = course.homes();
        legStart = start;
        played = List.of();
        number = start;
        aims = aimsFrom.apply(start);
    }

    private RuleEvaluation(RuleEvaluation before, int turn, List<Integer> served) {
        course = before.course;
        aimsFrom = before.aimsFrom;
        whole = before.whole;
        homes = before.homes;
        legStart = before.legStart;
        played = new ArrayList<>(before.played);
        played.add(turn);
        number = homes.after(before.number, turn);
        aims = served;
    }

    /** The present leg from its start, by way of the turns that have been played in it. */
    public Walkthrough leg() {
        if (leg == null) {
            leg = new Walkthroughs(homes, course.symmetries(), legStart, aims.get(0), played).easiest();
        }
        return leg;
    }

    /** The pieces that the present leg ends with at home. */
    public Target target() {
        return Target.of(homes.distances().puzzle().goal(), homes.pieces(aims.get(0)));
    }

    /** How many of the {@link #leg}'s turns have been played. */
    public int played() {
        return played.size();
    }

    @Override
    public Position position() {
        return homes.distances().at(number);
    }

    @Override
    public List<Turn> turns() {
        return homes.distances().turns();
    }

    @Override
    public int left() {
        return homes.turnsTo(aims.get(0), number);
    }

    @Override
    public int leftVia(Turn turn) {
        int index = turns().indexOf(turn);
        boolean accepted = !servedBy(index).isEmpty() || (whole && homes.shortens(homes.all(), number, index));
        return accepted ? left() : 1 + homes.turnsTo(aims.get(0), homes.after(number, index));
    }

    /** The leg's own turn comes first. */
    @Override
    public List<Turn> best() {
        List<Turn> best = Evaluation.super.best();
        if (left() > 0) {
            Turn taught = leg().turns().get(played());
            best.remove(taught);
            best.add(0, taught);
        }
        return best;
    }

    @Override
    public RuleEvaluation after(Turn turn) {
        int index = turns().indexOf(turn);
        List<Integer> served = servedBy(index);
        int next = homes.after(number, index);
        boolean goesOn = !served.isEmpty() && (left() > 1 || !whole || homes.atHome(next) == homes.all());
        return goesOn ? new RuleEvaluation(this, index, served) : new RuleEvaluation(course, aimsFrom, whole, next);
    }

    /** As any evaluation's, with one search for each leg and not for each turn. */
    @Override
    public List<Turn> route() {
        List<Turn> route = new ArrayList<>();
        for (RuleEvaluation rest = this; rest.left() > 0; ) {
            List<Turn> turns = rest.leg().turns();
            for (Turn turn : turns.subList(rest.played(), turns.size())) {
                route.add(turn);
                rest = rest.after(turn);
            }
        }
        return route;
    }

    private List<Integer> servedBy(int turn) {
        List<Integer> served = new ArrayList<>(aims);
        served.removeIf(set -> !homes.shortens(set, number, turn));
        return served;
    }
}
