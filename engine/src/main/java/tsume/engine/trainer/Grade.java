package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/**
 * What a {@link Grading} made of an attempt. It is stored, since grading again would take a search for every method
 * and pair of times in a history.
 *
 * @param grading its {@link Grading#query}
 */
public record Grade(String grading, Ending ending) {
    public enum Ending {
        WON,
        WRONG_TURN,
        GAVE_UP
    }

    static Grade of(Grading grading, Solve solve) {
        Ending loss = solve.mistake().flatMap(Mistake::played).isPresent() ? Ending.WRONG_TURN : Ending.GAVE_UP;
        return new Grade(grading.query(), solve.outcome() == Solve.Outcome.WON ? Ending.WON : loss);
    }

    Result result(Position start, List<Turn> turns) {
        if (ending == Ending.WON) {
            return new Result(true, Optional.empty());
        }
        boolean turned = ending == Ending.WRONG_TURN && !turns.isEmpty();
        int sound = turns.size() - (turned ? 1 : 0);
        Optional<Turn> played = turned ? Optional.of(turns.get(sound)) : Optional.empty();
        return new Result(false, Optional.of(new Mistake(start.after(turns.subList(0, sound)), played)));
    }
}
