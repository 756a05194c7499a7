package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import tsume.engine.Params;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** How far a player has come in the course. It is worked out from their attempts, so it needs no entry of its own. */
public final class CourseProgress {
    private static final int FIRST_SHORTCUTS = 2;
    private static final int FIRST_TIMED_DISTANCE = 5;
    private static final int FIRST_SUDDEN_DEATH_DISTANCE = 3;
    private static final int LEAST_DISTANCE = 2;

    /** An exercise that the player has met. */
    private static final class Standing {
        final Exercise exercise;
        final int rounds;
        final List<Attempt> attempts = new ArrayList<>();
        int wins;

        Standing(Exercise exercise, int rounds) {
            this.exercise = exercise;
            this.rounds = rounds;
        }
    }

    private final Course course;
    private final Puzzle puzzle;
    private final TimedSolves timed;
    /** The last played comes last. */
    private final List<Standing> met = new ArrayList<>();

    private final Map<String, Optional<Standing>> byQuery = new HashMap<>();

    /** @param attempts oldest first */
    public CourseProgress(Course course, List<Attempt> attempts) {
        this.course = course;
        puzzle = course.distances().puzzle();
        timed = new TimedSolves(course);
        attempts.forEach(this::add);
    }

    void add(Attempt attempt) {
        if (attempt.mode() == Mode.Id.TIMED) {
            timed.add(attempt);
        } else if (attempt.mode() == Mode.Id.COURSE) {
            byQuery.computeIfAbsent(attempt.grade().orElseThrow().grading(), this::meet)
                    .ifPresent(standing -> add(attempt, standing));
        }
    }

    public TimedSolves timed() {
        return timed;
    }

    public boolean hasBegun() {
        return !met.isEmpty();
    }

    /** The rounds won in an exercise since it was last finished. */
    public int won(Exercise exercise) {
        return standingOf(exercise)
                .map(standing -> standing.wins % standing.rounds)
                .orElse(0);
    }

    public boolean hasFinished(Exercise exercise) {
        return standingOf(exercise)
                .filter(standing -> standing.wins >= standing.rounds)
                .isPresent();
    }

    /** A shortcut is known once it has been played turned and mirrored. Each is as its card draws it. */
    public List<Position> known() {
        List<Position> known = new ArrayList<>();
        for (Standing standing : met) {
            if (standing.exercise.step() == CourseStep.TURNED && standing.wins >= standing.rounds) {
                for (Position shortcut : standing.exercise.shortcuts()) {
                    known.remove(course.drawn(shortcut));
                    known.add(course.drawn(shortcut));
                }
            }
        }
        return known;
    }

    /** The mean turns of a player who takes every known shortcut. */
    public double allowedTurns() {
        return course.player().knowing(known()).mean();
    }

    /** The one thing to do next: the exercise that was left unfinished, or else the one after the last. */
    public Exercise next() {
        Optional<Exercise> last = latest(step -> true);
        if (last.isPresent() && isUnderWay(last.get())) {
            return last.get();
        }
        List<CourseStep> steps = CourseStep.of(puzzle);
        for (CourseStep step : steps) {
            boolean ahead = last.isEmpty() || step.compareTo(last.get().step()) > 0;
            if (ahead && !step.comesRound() && !hasFinished(Exercise.of(step, List.of()))) {
                return Exercise.of(step, List.of());
            }
        }
        Optional<Exercise> inRound = latest(CourseStep::comesRound);
        if (inRound.isPresent() && isUnderWay(inRound.get())) {
            return inRound.get();
        }
        CourseStep before = inRound.map(Exercise::step).orElse(CourseStep.SUDDEN_DEATH);
        if (before != CourseStep.SUDDEN_DEATH) {
            return Exercise.of(
                    steps.get(steps.indexOf(before) + 1), inRound.orElseThrow().shortcuts());
        }
        List<Position> shortcuts = nextShortcuts();
        return Exercise.of(shortcuts.isEmpty() ? CourseStep.TIMED : CourseStep.DRAWN, shortcuts);
    }

    /** Every step, with the shortcuts that are being learnt or are to come. */
    public List<Exercise> outline() {
        Exercise next = next();
        List<Position> shortcuts = next.shortcuts().isEmpty() ? nextShortcuts() : next.shortcuts();
        List<Exercise> outline = new ArrayList<>();
        for (CourseStep step : CourseStep.of(puzzle)) {
            if (step.chapter() != CourseStep.Chapter.SHORTCUTS || !shortcuts.isEmpty()) {
                outline.add(Exercise.of(step, shortcuts));
            }
        }
        return outline;
    }

    /** First the one that would have saved this player most in their timed solves, then others in order of gain. */
    public List<Position> nextShortcuts() {
        List<Position> known = known();
        List<Position> unknown = new ArrayList<>(course.ladder());
        unknown.removeAll(known);
        Map<String, Integer> savings = timed.savings();
        ToIntFunction<Position> saving = shortcut -> savings.getOrDefault(shortcut.pieces(), 0);
        int best = 0;
        for (int index = 1; index < unknown.size(); index++) {
            best = saving.applyAsInt(unknown.get(index)) > saving.applyAsInt(unknown.get(best)) ? index : best;
        }
        if (best > 0) {
            unknown.add(0, unknown.remove(best));
        }
        int count = known.isEmpty() ? FIRST_SHORTCUTS : Exercise.MOST_SHORTCUTS;
        return List.copyOf(unknown.subList(0, Math.min(count, unknown.size())));
    }

    /**
     * One farther after two good rounds in a row, and one nearer after a loss. A timed solve is good if it took no more
     * turns than the rule does, and never gets farther than most positions are.
     */
    int suitedDistance(CourseStep step) {
        boolean race = step == CourseStep.TIMED;
        List<Integer> counts = course.distances().counts();
        int farthest = race ? counts.indexOf(Collections.max(counts)) + 1 : counts.size() - 1;
        int distance = race ? FIRST_TIMED_DISTANCE : FIRST_SUDDEN_DEATH_DISTANCE;
        int inARow = 0;
        for (Attempt attempt : standingOf(Exercise.of(step, List.of()))
                .map(standing -> standing.attempts)
                .orElse(List.of())) {
            boolean good =
                    isWon(attempt) && attempt.turns().size() < course.byRule().turnsFrom(attempt.start()) + 1;
            inARow = good ? inARow + 1 : 0;
            int change = !isWon(attempt) ? -1 : good && inARow % 2 == 0 ? 1 : 0;
            distance = Math.max(LEAST_DISTANCE, Math.min(farthest, distance + change));
        }
        return distance;
    }

    private void add(Attempt attempt, Standing standing) {
        met.remove(standing);
        met.add(standing);
        standing.attempts.add(attempt);
        standing.wins += isWon(attempt) ? 1 : 0;
        if (standing.exercise.step() == CourseStep.TIMED) {
            timed.add(attempt);
        }
    }

    /** An imported attempt may name shortcuts that no turns solve, or none. */
    private Optional<Standing> meet(String query) {
        Exercise exercise = Exercise.parse(Params.parse(query), puzzle);
        boolean sound = exercise.rounds(course.distances()) > 0;
        for (Position shortcut : exercise.shortcuts()) {
            sound &= course.distances().canSolve(shortcut);
        }
        return sound ? Optional.of(new Standing(exercise, exercise.rounds(course.distances()))) : Optional.empty();
    }

    private boolean isUnderWay(Exercise exercise) {
        List<Attempt> attempts = standingOf(exercise).orElseThrow().attempts;
        return won(exercise) > 0 || !isWon(attempts.get(attempts.size() - 1));
    }

    private Optional<Exercise> latest(Predicate<CourseStep> wanted) {
        List<Standing> found = new ArrayList<>(met);
        found.removeIf(standing -> !wanted.test(standing.exercise.step()));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(found.size() - 1).exercise);
    }

    private Optional<Standing> standingOf(Exercise exercise) {
        return byQuery.getOrDefault(exercise.query(puzzle), Optional.empty());
    }

    private static boolean isWon(Attempt attempt) {
        return attempt.grade().orElseThrow().ending() == Grade.Ending.WON;
    }
}
