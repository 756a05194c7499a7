package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.RuleEvaluation;
import tsume.engine.twist.method.Walkthrough;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.table.Evaluation;

/** Every turn must do what an exercise of the course teaches, or as well. */
public record ByCourse(Course course, Exercise exercise) implements Grading {
    /** A step about shortcuts that names none is about the first. */
    static ByCourse parse(Params params, PuzzleTables tables) {
        Exercise named = Exercise.parse(params, tables.puzzle());
        named.shortcuts().forEach(shortcut -> Options.solvable(shortcut, tables));
        Course course = tables.course();
        if (named.step().chapter() != CourseStep.Chapter.SHORTCUTS
                || !named.shortcuts().isEmpty()) {
            return new ByCourse(course, named);
        }
        List<Position> first = new CourseProgress(course, List.of()).nextShortcuts();
        return new ByCourse(course, Exercise.of(first.isEmpty() ? CourseStep.TIMED : named.step(), first));
    }

    /** That of a run's present round, if the course judges it. */
    public static Optional<ByCourse> of(Run run) {
        return run.grading().map(grading -> grading instanceof ByCourse byCourse ? byCourse : null);
    }

    @Override
    public Evaluation evaluate(Position start) {
        return switch (exercise.step()) {
            case TURN, SECOND, THIRD, FOURTH -> course.nextPiece(start);
            case NEAREST, INSIDE, TIMED -> course.wholeSolve(start, exercise.shortcuts());
            case GOAL, MATE_IN_ONE, MATE_IN_TWO, DRAWN, TURNED, SUDDEN_DEATH -> course.shortest(start);
            case GLANCE -> new Glance(course.distances(), start, false);
        };
    }

    @Override
    public boolean isStrict() {
        return exercise.step().isStrict();
    }

    @Override
    public String query() {
        return exercise.query(course.distances().puzzle());
    }

    /** The position, if it is one of the exercise's shortcuts. */
    public Optional<Position> shortcutAt(Position position) {
        List<Position> members = new ArrayList<>(course.symmetries().classOf(position));
        members.retainAll(exercise.shortcuts());
        return members.isEmpty() ? Optional.empty() : Optional.of(position);
    }

    /** The positions that the exercise is explained on. They are the same for everyone. */
    public List<Position> examples(Run run) {
        return new CourseDeals(course, new Dealer(run.tables(), 0, 0)).examples(exercise, run.progress());
    }

    /** What to play on an example. A look-alike gets the turns of the mate that it resembles. */
    public Walkthrough demonstration(Position example) {
        Evaluation evaluation = exercise.step() == CourseStep.TIMED ? course.shortest(example) : evaluate(example);
        if (evaluation instanceof RuleEvaluation rule) {
            return rule.leg();
        }
        Walkthrough mate = course.shortest(((Glance) evaluation).resembled().orElse(example))
                .leg();
        return new Walkthrough(example, mate.target(), mate.chunks());
    }

    /** The pieces that matter in a round, at their homes. */
    public Target scope(Position start) {
        Puzzle puzzle = course.distances().puzzle();
        return exercise.step().piece() > 0 ? course.nextPiece(start).target() : new Target(puzzle.goal());
    }
}
