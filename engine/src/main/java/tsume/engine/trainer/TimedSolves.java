package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.PlayerModel;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** A player's latest finished solves against the clock, beside what the course would have made of the same starts. */
public final class TimedSolves {
    private static final int LATEST = 20;

    /** Mean turns, and the mean time that they take at the player's own pace. */
    public record Pace(double turns, double millis) {}

    /**
     * Looking lasts until the first turn. The rest of the time is shared evenly among the turns, and those beyond what the
     * player's knowledge allows are wasted.
     */
    public record Split(
            int solves,
            Pace own,
            Pace allowed,
            Pace optimum,
            double lookingMillis,
            double turningMillis,
            double wastedMillis) {}

    /** A position at which the player should have looked for a shortcut, and the turns that its card would have saved. */
    public record Chance(Position position, int saving) {}

    private final Course course;
    private final List<Attempt> attempts = new ArrayList<>();

    TimedSolves(Course course) {
        this.course = course;
    }

    void add(Attempt attempt) {
        attempts.add(attempt);
    }

    /** Of the latest solves. Empty if there are none. */
    public Optional<Split> split(List<Position> known) {
        return split(solved(LATEST), known);
    }

    /** Of the last solve alone. */
    public Optional<Split> lastSplit(List<Position> known) {
        return split(solved(1), known);
    }

    /** The known shortcut whose neglect cost most in a solve. */
    Optional<Chance> missed(Position start, List<Turn> turns, List<Position> known) {
        return known.isEmpty() ? Optional.empty() : firstKnown(chances(start, turns), known);
    }

    /** The first known shortcut that a runner had reached by best turns, and then failed to finish. */
    Optional<Chance> fumbled(Position start, List<Turn> turns, List<Position> known) {
        List<Chance> passed = new ArrayList<>(List.of(new Chance(start, 0)));
        turns.forEach(turn ->
                passed.add(new Chance(passed.get(passed.size() - 1).position().after(turn), 0)));
        return firstKnown(passed, known);
    }

    /** The turns that each case would have saved in the latest solves, by the pieces of its drawn position. */
    public Map<String, Integer> savings() {
        Map<String, Integer> savings = new HashMap<>();
        for (Attempt solve : solved(LATEST)) {
            chances(solve.start(), solve.turns())
                    .forEach(chance ->
                            savings.merge(course.drawn(chance.position()).pieces(), chance.saving(), Integer::sum));
        }
        return savings;
    }

    private Optional<Chance> firstKnown(List<Chance> chances, List<Position> known) {
        chances.removeIf(chance -> known.isEmpty() || !known.contains(course.drawn(chance.position())));
        return chances.isEmpty() ? Optional.empty() : Optional.of(chances.get(0));
    }

    private List<Attempt> solved(int most) {
        List<Attempt> solved = new ArrayList<>();
        for (int index = attempts.size() - 1; index >= 0 && solved.size() < most; index--) {
            Attempt attempt = attempts.get(index);
            if (!attempt.turns().isEmpty() && attempt.result(course.distances()).won()) {
                solved.add(attempt);
            }
        }
        return solved;
    }

    private Optional<Split> split(List<Attempt> solves, List<Position> known) {
        if (solves.isEmpty()) {
            return Optional.empty();
        }
        PlayerModel.Price price = course.player().knowing(known);
        double turns = 0;
        double allowed = 0;
        double optimum = 0;
        double looking = 0;
        double turning = 0;
        for (Attempt solve : solves) {
            turns += solve.turns().size();
            allowed += price.turnsFrom(solve.start());
            optimum += course.distances().of(solve.start());
            looking += solve.thinkingMillis();
            turning += solve.turningMillis();
        }
        int count = solves.size();
        double perTurn = turning / turns;
        double wasted = perTurn * Math.max(0, turns - allowed);
        return Optional.of(new Split(
                count,
                new Pace(turns / count, (looking + turning) / count),
                new Pace(allowed / count, (looking + perTurn * allowed) / count),
                new Pace(optimum / count, (looking + perTurn * optimum) / count),
                looking / count,
                (turning - wasted) / count,
                wasted / count));
    }

    /** At the start, and whenever more pieces are home than before. An earlier chance never saves less than a later one. */
    private List<Chance> chances(Position start, List<Turn> turns) {
        List<Chance> chances = new ArrayList<>();
        Position position = start;
        int mostHome = -1;
        for (int played = 0; played < turns.size(); played++) {
            int home = course.solvedIn(position).length();
            int saving = turns.size() - played - course.distances().of(position);
            if (home > mostHome && saving > 0) {
                chances.add(new Chance(position, saving));
            }
            mostHome = Math.max(mostHome, home);
            position = position.after(turns.get(played));
        }
        return chances;
    }
}
