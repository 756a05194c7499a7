package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.store.Fields;
import tsume.engine.store.Format;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Turn;

/**
 * A finished round as it is stored. Grades, records and review cards are all worked out from these.
 *
 * @param finishedAt milliseconds since 1970
 * @param round its place in its run, from 1
 * @param ruling there if, and only if, the mode {@link Mode#hasGrading has a grading}
 */
public record Attempt(
        double finishedAt,
        Mode mode,
        String category,
        int round,
        Position start,
        Optional<Position> waypoint,
        List<Turn> turns,
        double thinkingMillis,
        double turningMillis,
        Optional<Ruling> ruling) {

    public static Format<Attempt> format(Puzzle puzzle, Metric metric) {
        Map<String, Turn> turns = new HashMap<>();
        puzzle.turns(metric).forEach(turn -> turns.put(turn.toString(), turn));
        return new Format<>(puzzle.name(), Attempt::write, fields -> read(fields, puzzle, turns));
    }

    double millis() {
        return thinkingMillis + turningMillis;
    }

    /** Turns that stop short of an end mean that the runner gave up. */
    Result result(Distances toGoal) {
        if (ruling.isPresent()) {
            return ruling.get().result(start, turns);
        }
        Solve solve = new Solve(toGoal, mode, start, waypoint);
        turns.forEach(solve::play);
        solve.giveUp();
        return new Result(solve.outcome() == Solve.Outcome.WON, solve.mistake());
    }

    /** Sorts by time, and is the same on any device, so importing an attempt twice adds it once. */
    String id() {
        return (long) finishedAt + "-"
                + Integer.toHexString(Text.join("", write()).hashCode() & 0xffff);
    }

    private List<Object> write() {
        List<Object> fields = new ArrayList<>(List.of(
                finishedAt,
                Text.keyword(mode),
                category,
                round,
                start.pieces(),
                waypoint.map(Position::pieces).orElse(""),
                Text.join(" ", turns),
                thinkingMillis,
                turningMillis));
        ruling.ifPresent(made -> fields.addAll(List.of(made.grading(), Text.keyword(made.ending()))));
        return fields;
    }

    private static Attempt read(Fields fields, Puzzle puzzle, Map<String, Turn> known) {
        double finishedAt = fields.millis();
        Mode mode = Text.choice(fields.text(), Mode.values());
        String category = fields.text();
        int round = fields.number();
        Position start = puzzle.parsePosition(fields.text());
        Optional<Position> waypoint =
                Optional.of(fields.text()).filter(text -> !text.isEmpty()).map(puzzle::parsePosition);
        List<Turn> turns = new ArrayList<>();
        for (String name : Text.words(fields.text())) {
            Turn turn = known.get(name);
            if (turn == null) {
                throw new BadInput(Problem.BAD_MOVE, name);
            }
            turns.add(turn);
        }
        double thinking = fields.millis();
        double turning = fields.millis();
        Optional<Ruling> ruling = mode.hasGrading() ? Optional.of(Ruling.read(fields, mode, puzzle)) : Optional.empty();
        return new Attempt(finishedAt, mode, category, round, start, waypoint, turns, thinking, turning, ruling);
    }
}
