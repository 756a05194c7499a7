package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Guide;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;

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
    private Optional<Guide> guide = Optional.empty();
    private boolean lost;

    Solve(Distances toGoal, boolean strict, Position start, Optional<Position> waypoint) {
        this.toGoal = toGoal;
        this.start = start;
        this.strict = strict;
        position = start;
        waypointAhead = waypoint.filter(ahead -> !ahead.equals(start));
    }

    /** Sudden death by a guide's measure. */
    Solve(Distances toGoal, Guide guide) {
        this(toGoal, true, guide.position(), Optional.empty());
        this.guide = Optional.of(guide);
    }

    /** Does nothing once the solve is lost. */
    void play(Turn turn) {
        if (lost) {
            return;
        }
        Position before = position;
        position = before.after(turn);
        turns.add(turn);
        if (guide.isPresent()) {
            lost = !guide.get().best().contains(turn);
            if (lost) {
                mistake = Optional.of(new Mistake(before, Optional.of(turn)));
            } else {
                guide = Optional.of(guide.get().after(turn));
            }
        } else if (waypointAhead.isPresent()) {
            waypointAhead = waypointAhead.filter(ahead -> !ahead.equals(position));
        } else if (toGoal.of(position) >= toGoal.of(before)) {
            note(new Mistake(before, Optional.of(turn)));
            lost = strict;
        }
    }

    /** Does nothing once the solve is over. */
    void giveUp() {
        if (outcome() == Outcome.PLAYING) {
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
        int left = guide.isPresent() ? guide.get().left() : toGoal.of(position);
        return waypointAhead.isEmpty() && left == 0 ? Outcome.WON : Outcome.PLAYING;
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
    public Optional<Guide> guide() {
        return guide;
    }

    private void note(Mistake made) {
        int distance = toGoal.of(made.position());
        if (distance > 0
                && (mistake.isEmpty() || distance < toGoal.of(mistake.get().position()))) {
            mistake = Optional.of(made);
        }
    }
}
