package tsume.engine.trainer;

import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/**
 * A finished round as it is stored. Grades, records and review cards are all worked out from these.
 *
 * @param finishedAt milliseconds since 1970
 * @param options those of its {@link Category}
 * @param round its place in its run, from 1
 * @param grade there if a {@link Grading} judged it
 * @param seed its run's; entries of version 1 have none
 * @param practice whether its position was known or hints were shown, so that it sets no record
 */
public record Attempt(
        double finishedAt,
        Mode.Id mode,
        String options,
        int round,
        Position start,
        Optional<Position> waypoint,
        List<Turn> turns,
        double thinkingMillis,
        double turningMillis,
        Optional<Grade> grade,
        Optional<Long> seed,
        boolean practice) {

    Optional<Deal> deal() {
        return seed.map(known -> new Deal(known, round, start));
    }

    Category category() {
        return new Category(mode, options, waypoint, grade.map(Grade::grading));
    }

    double millis() {
        return thinkingMillis + turningMillis;
    }

    /** Turns that stop short of an end mean that the runner gave up. */
    Result result(Distances toGoal) {
        if (grade.isPresent()) {
            return grade.get().result(start, turns);
        }
        Solve solve = new Solve(toGoal, mode.rules().isStrict(), start, waypoint);
        turns.forEach(solve::play);
        solve.giveUp();
        return new Result(solve.outcome() == Solve.Outcome.WON, solve.mistake());
    }
}
