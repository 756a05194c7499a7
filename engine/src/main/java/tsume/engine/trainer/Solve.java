package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

/** The turns played from one position, graded as they come. */
public final class Solve {
    public enum Outcome {
        PLAYING,
        WON,
        LOST
    }

    private final Distances toGoal;
    private final boolean strict;
    private final Position start;
    private final List<Turn> turns = new ArrayList<>();
    private Position position;
    private Optional<Position> waypointAhead;
    private Optional<Mistake> mistake = Optional.empty();
    private Optional<Evaluation> evaluation = Optional.empty();
    private boolean lost;
    private boolean declined;

    Solve(Distances toGoal, boolean strict, Position start, Optional<Position> waypoint) {
        this.toGoal = toGoal;
        this.start = start;
        this.strict = strict;
        position = start;
        waypointAhead = waypoint.filter(ahead -> !ahead.equals(start));
    }

    /** By an evaluation's measure. */
    Solve(Distances toGoal, boolean strict, Evaluation evaluation) {
        this(toGoal, strict, evaluation.position(), Optional.empty());
        this.evaluation = Optional.of(evaluation);
    }

    /** Does nothing once the solve is lost. */
    void play(Turn turn) {
        if (lost) {
            return;
        }
        Position before = position;
        position = before.after(turn);
        turns.add(turn);
        if (evaluation.isPresent()) {
            lost = strict && !evaluation.get().best().contains(turn);
            if (lost) {
                mistake = Optional.of(new Mistake(before, Optional.of(turn)));
            } else {
                evaluation = Optional.of(evaluation.get().after(turn));
            }
        } else if (waypointAhead.isPresent()) {
            waypointAhead = waypointAhead.filter(ahead -> !ahead.equals(position));
        } else if (toGoal.of(position) >= toGoal.of(before)) {
            note(new Mistake(before, Optional.of(turn)));
            lost = strict;
        }
    }

    /** Does nothing once the solve is over. To decline a look-alike is to win. */
    void giveUp() {
        if (outcome() == Outcome.PLAYING && evaluation.orElse(null) instanceof Glance glance && glance.isLookAlike()) {
            declined = true;
        } else if (outcome() == Outcome.PLAYING) {
            lost = true;
            if (waypointAhead.isEmpty()) {
                note(new Mistake(position, Optional.empty()));
            }
        }
    }

    public Outcome outcome() {
        if (lost) {
            return Outcome.LOST;
        }
        int left = evaluation.isPresent() ? evaluation.get().left() : toGoal.of(position);
        return declined || (waypointAhead.isEmpty() && left == 0) ? Outcome.WON : Outcome.PLAYING;
    }

    /** Whether it ended other than by reaching its end. */
    public boolean wasCutShort() {
        return lost || declined;
    }

    /** Of several mistakes, the one nearest the goal: that mate is the easiest to learn. */
    public Optional<Mistake> mistake() {
        return mistake;
    }

    public Position start() {
        return start;
    }

    public Position position() {
        return position;
    }

    public List<Turn> turns() {
        return List.copyOf(turns);
    }

    public Optional<Position> waypointAhead() {
        return waypointAhead;
    }

    /** After a loss, it stands where the losing turn was played. */
    public Optional<Evaluation> evaluation() {
        return evaluation;
    }

    private void note(Mistake made) {
        int distance = toGoal.of(made.position());
        if (distance > 0
                && (mistake.isEmpty() || distance < toGoal.of(mistake.get().position()))) {
            mistake = Optional.of(made);
        }
    }
}
