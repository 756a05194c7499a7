package tsume.engine.twist.table;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** A position, with what is left to do from it by some measure: turns, turns of a method's stage, or time. */
public interface Evaluation {
    Position position();

    List<Turn> turns();

    /** The least that is left. It is 0 only at the end. */
    int left();

    /** The least that is left, this turn included, for one who starts with it. */
    int leftVia(Turn turn);

    Evaluation after(Turn turn);

    /** Every turn that loses nothing. */
    default List<Turn> best() {
        int left = left();
        List<Turn> best = new ArrayList<>(turns());
        best.removeIf(turn -> leftVia(turn) != left);
        return best;
    }

    /** This evaluation, and then the one after each turn of its {@link #route}. */
    default List<Evaluation> steps() {
        List<Evaluation> steps = new ArrayList<>(List.of(this));
        route().forEach(turn -> steps.add(steps.get(steps.size() - 1).after(turn)));
        return steps;
    }

    /** The way to the end that takes the first best turn each time. */
    default List<Turn> route() {
        List<Turn> route = new ArrayList<>();
        for (Evaluation evaluation = this;
                evaluation.left() > 0;
                evaluation = evaluation.after(route.get(route.size() - 1))) {
            route.add(evaluation.best().get(0));
        }
        return route;
    }
}
