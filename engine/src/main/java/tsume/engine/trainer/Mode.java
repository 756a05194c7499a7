package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * A way to train, with the options chosen for it. Each member reads and writes its own options, deals its positions and
 * says how a run goes on. It overrides only what sets it apart.
 */
public sealed interface Mode
        permits CourseMode,
                DrillMode,
                FastestMode,
                FreeMode,
                LessonMode,
                ReviewMode,
                StreakMode,
                SuddenDeathMode,
                TimedMode,
                WaypointMode {
    /** From the easy method to the race. A keyword is a page's name, and is stored with each attempt. */
    enum Id {
        COURSE(CourseMode.RULES),
        LESSON(LessonMode.RULES),
        WAYPOINT(WaypointMode.RULES),
        DRILL(DrillMode.RULES),
        REVIEW(ReviewMode.RULES),
        STREAK(StreakMode.RULES),
        TRAIN(SuddenDeathMode.RULES),
        FASTEST(FastestMode.RULES),
        TIMED(TimedMode.RULES),
        FREE(FreeMode.RULES);

        @SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable, and its functions hold no state.
        private final ModeRules rules;

        Id(ModeRules rules) {
            this.rules = rules;
        }

        public ModeRules rules() {
            return rules;
        }
    }

    /** A round to play. Its {@code grading} is the query of one that holds for this round alone, or empty text. */
    record Task(Position start, String grading) {}

    static List<Id> offeredFor(PuzzleTables tables) {
        List<Id> offered = new ArrayList<>(List.of(Id.values()));
        offered.removeIf(id -> !id.rules().isOffered().test(tables));
        return offered;
    }

    Id id();

    /** The distances to draw from. None means any unsolved position. */
    default List<Integer> depths() {
        return List.of();
    }

    /** As the {@code name=value} items of an address. */
    default List<String> options(Puzzle puzzle) {
        return Options.items(
                Options.item("depth", depths()), waypoint(), grading().map(Grading::query), puzzle);
    }

    /** What a seed gives must never change. */
    default Position draw(Dealer dealer) {
        return dealer.atOneOf(depths());
    }

    /** The round to play next, if there is one. */
    default Optional<Task> nextTask(Run run, Moment now) {
        return Optional.of(new Task(run.plan().start(run.tally().round(), run.tables()), ""));
    }

    /** A position to pass through on the way to the goal. */
    default Optional<Position> waypoint() {
        return Optional.empty();
    }

    default Optional<Grading> grading() {
        return Optional.empty();
    }

    /** Whether the present round is the last of its seed. */
    default boolean isLastRound(Run run) {
        return false;
    }

    /** Whether the runner is told that moving on starts a new run. */
    default boolean offersNewRun(Run run) {
        return false;
    }

    /** Whether the round about to be dealt waits behind an explanation until the runner starts it. */
    default boolean explainsFirst(Run run) {
        return false;
    }

    /** Whether the round that has just ended was all that was left to do. */
    default boolean isFinished(Run run) {
        return false;
    }

    /** Whether a solved position leads to the next unasked. */
    default boolean flowsOn() {
        return false;
    }

    default boolean offersHints() {
        return false;
    }

    /** Whether turns can be taken back and go on past the goal, and a round can be left at any time. */
    default boolean isSandbox() {
        return false;
    }

    default boolean readsReviewQueue() {
        return false;
    }

    /** How many of the latest positions a run keeps for {@link #shared}. */
    default int positionsKept() {
        return 1;
    }

    /** The plan that gives a rival the same positions. */
    default Plan shared(Plan plan, List<Position> dealt) {
        return plan;
    }
}
