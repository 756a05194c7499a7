package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;

/** A position, with what is left to do from it by some measure: turns, turns of a method's stage, or time. */
public interface Guide {
    Position position();

    List<Turn> turns();

    /** The least that is left. It is 0 only at the end. */
    int left();

    /** The least that is left, this turn included, for one who starts with it. */
    int leftVia(Turn turn);

    Guide after(Turn turn);

    /** Every turn that loses nothing. */
    default List<Turn> best() {
        int left = left();
        List<Turn> best = new ArrayList<>(turns());
        best.removeIf(turn -> leftVia(turn) != left);
        return best;
    }

    /** This guide, and then the one after each turn of its {@link #route}. */
    default List<Guide> steps() {
        List<Guide> steps = new ArrayList<>(List.of(this));
        route().forEach(turn -> steps.add(steps.get(steps.size() - 1).after(turn)));
        return steps;
    }

    /** The way to the end that takes the first best turn each time. */
    default List<Turn> route() {
        List<Turn> route = new ArrayList<>();
        for (Guide guide = this; guide.left() > 0; guide = guide.after(route.get(route.size() - 1))) {
            route.add(guide.best().get(0));
        }
        return route;
    }
}
