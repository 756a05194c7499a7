package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/**
 * A shortcut that the player knows and did not take.
 *
 * @param saving the turns that it would have saved, or 0 where the round was lost
 */
public record MissedShortcut(Position position, int saving) {
    /** The one whose neglect cost a timed solve most, or the first that a lost round of sudden death had reached. */
    public static Optional<MissedShortcut> in(Run run) {
        Solve solve = run.round().solve();
        boolean passedBy = solve.outcome() == Solve.Outcome.WON && isTimed(run);
        boolean fumbled = solve.outcome() == Solve.Outcome.LOST && isSuddenDeath(run);
        if (!(passedBy || fumbled)
                || !run.tables().offersCourse()
                || run.progress().known().isEmpty()) {
            return Optional.empty();
        }
        Course course = run.tables().course();
        List<Position> known = run.progress().known();
        List<MissedShortcut> missed = passedBy ? chancesIn(course, solve.start(), solve.turns()) : reachedIn(solve);
        missed.removeIf(chance -> !known.contains(course.drawn(chance.position())));
        return missed.isEmpty() ? Optional.empty() : Optional.of(missed.get(0));
    }

    /**
     * Where a card would have saved turns, known or not: at the start, and whenever more pieces are home than before. An
     * earlier chance never saves less than a later one.
     */
    static List<MissedShortcut> chancesIn(Course course, Position start, List<Turn> turns) {
        List<MissedShortcut> chances = new ArrayList<>();
        Position position = start;
        int mostHome = -1;
        for (int played = 0; played < turns.size(); played++) {
            int home = course.solvedIn(position).length();
            int saving = turns.size() - played - course.distances().of(position);
            if (home > mostHome && saving > 0) {
                chances.add(new MissedShortcut(position, saving));
            }
            mostHome = Math.max(mostHome, home);
            position = position.after(turns.get(played));
        }
        return chances;
    }

    private static List<MissedShortcut> reachedIn(Solve lost) {
        List<Turn> turns = lost.turns();
        int sound = turns.size() - (lost.mistake().flatMap(Mistake::played).isPresent() ? 1 : 0);
        List<MissedShortcut> reached = new ArrayList<>();
        for (int played = 0; played <= sound; played++) {
            reached.add(new MissedShortcut(lost.start().after(turns.subList(0, played)), 0));
        }
        return reached;
    }

    private static boolean isTimed(Run run) {
        return run.plan().mode().id() == Mode.Id.TIMED || isAt(CourseStep.TIMED, run);
    }

    private static boolean isSuddenDeath(Run run) {
        boolean byDistance = run.grading().isEmpty()
                && run.plan().rules().isStrict()
                && run.plan().mode().waypoint().isEmpty();
        return byDistance || isAt(CourseStep.SUDDEN_DEATH, run);
    }

    private static boolean isAt(CourseStep step, Run run) {
        return ByCourse.of(run)
                .filter(byCourse -> byCourse.exercise().step() == step)
                .isPresent();
    }
}
