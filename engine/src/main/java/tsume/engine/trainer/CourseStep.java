package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** What the course teaches, in order. A keyword is part of an address, and is stored with each attempt. */
public enum CourseStep {
    TURN(Chapter.CONTROLS),
    GOAL(Chapter.CONTROLS),
    SECOND(Chapter.RULE),
    THIRD(Chapter.RULE),
    FOURTH(Chapter.RULE),
    NEAREST(Chapter.RULE),
    MATE_IN_ONE(Chapter.MATES),
    MATE_IN_TWO(Chapter.MATES),
    GLANCE(Chapter.MATES),
    /** This and those after it come round again for each few shortcuts. */
    DRAWN(Chapter.SHORTCUTS),
    TURNED(Chapter.SHORTCUTS),
    INSIDE(Chapter.SHORTCUTS),
    TIMED(Chapter.PACE),
    SUDDEN_DEATH(Chapter.PACE);

    public enum Chapter {
        CONTROLS,
        RULE,
        MATES,
        SHORTCUTS,
        PACE
    }

    private final Chapter chapter;

    CourseStep(Chapter chapter) {
        this.chapter = chapter;
    }

    /** Without those for a piece that the puzzle lacks. */
    public static List<CourseStep> of(Puzzle puzzle) {
        int pieces = new Target(puzzle.goal()).pieces().length();
        List<CourseStep> steps = new ArrayList<>(List.of(values()));
        steps.removeIf(step -> step.piece() > pieces);
        return steps;
    }

    public Chapter chapter() {
        return chapter;
    }

    /** Which piece it brings home, from 1, or 0 if it looks at all of them. */
    public int piece() {
        return switch (this) {
            case TURN -> 1;
            case SECOND -> 2;
            case THIRD -> 3;
            case FOURTH -> 4;
            default -> 0;
        };
    }

    /** Whether a wrong turn ends the round. */
    public boolean isStrict() {
        return chapter != Chapter.CONTROLS && this != TIMED;
    }

    boolean comesRound() {
        return compareTo(DRAWN) >= 0;
    }
}
