package tsume.web.twist;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import tsume.codegen.Inline;
import tsume.engine.trainer.ByCourse;
import tsume.engine.trainer.ByTime;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.ModeRules;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Round;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.trainer.Tally;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Tempo;

/**
 * A run as it stands. It tells the best moves only where the mode allows hints or the round is over.
 *
 * @param chosen the mode and its options
 * @param link gives a rival the same positions
 * @param attemptsKey how the storage keys start of the attempts that bear on this run
 * @param target where pieces are wanted next, if not at the goal
 * @param turned the turn that this command played
 */
record RunView(
        int run,
        @Inline PageLink chosen,
        PageLink link,
        String attemptsKey,
        Status status,
        boolean waiting,
        boolean exhausted,
        Optional<String> position,
        Optional<String> start,
        Optional<String> target,
        Optional<Integer> optimum,
        List<Turn> moves,
        Optional<Turn> turned,
        boolean canTurn,
        boolean canUndo,
        boolean running,
        double millis,
        boolean flowsOn,
        boolean offersHints,
        boolean offersNewRun,
        boolean secondTry,
        boolean practice,
        @Inline Tally tally,
        Optional<Diagram> waypoint,
        boolean waypointAhead,
        Optional<LessonView> lesson,
        Optional<Integer> fastestMillis,
        Optional<Tempo> tempo,
        Optional<Advice.Hint> hint,
        Optional<Advice.RoundEnd> result,
        Optional<Integer> longestStreak,
        Optional<TimesView> times,
        Optional<QueueView> queue,
        Optional<CourseView> course,
        Teaching teaching,
        Optional<Ahead> ahead) {
    enum Status {
        PLAYING,
        PAUSED,
        WON,
        LOST
    }

    static RunView of(Advice advice, Optional<Turn> turned, Moment now) {
        OpenPuzzle open = advice.open();
        Run run = advice.run();
        Mode mode = run.plan().mode();
        ModeRules rules = run.plan().rules();
        Plan shared = run.shared();
        Round round = run.round();
        Solve solve = round.solve();
        Status status = statusOf(round);
        boolean shown = status != Status.PAUSED;
        boolean wonAtFirstTry = status == Status.WON && !run.isSecondTry();
        Optional<LessonView> lesson = LessonView.of(open, run);
        Optional<ByTime> byTime = run.grading().map(grading -> grading instanceof ByTime timed ? timed : null);
        Optional<Target> scope = ByCourse.of(run).map(byCourse -> byCourse.scope(solve.start()));
        UnaryOperator<Position> seen =
                position -> scope.map(pieces -> pieces.seenIn(position)).orElse(position);
        Optional<Ahead> ahead = Ahead.of(open, run, now);
        return new RunView(
                run.id(),
                PageLink.of(mode.id(), mode.options(open.puzzle())),
                PageLink.of(shared.mode().id(), shared.link(open.puzzle())),
                run.attemptsKey(),
                status,
                !round.isRevealed(),
                run.isExhausted(),
                onlyIf(shown, () -> open.format(seen.apply(solve.position()))),
                onlyIf(shown, () -> open.format(seen.apply(solve.start()))),
                lesson.isPresent()
                        ? lesson.map(at -> at.aim().target())
                        : (scope.isPresent() ? scope.map(Target::position) : solve.waypointAhead()).map(open::format),
                onlyIf(!rules.isRace() || round.isOver(), advice::optimum),
                round.line(),
                turned,
                round.canTurn(),
                round.canUndo(),
                round.isRunning(),
                round.millis(now.ticks()),
                wonAtFirstTry
                        && mode.flowsOn()
                        && ahead.isEmpty()
                        && (!round.line().isEmpty() || solve.wasCutShort()),
                mode.offersHints() && (round.canTurn() || !round.isOver()),
                run.offersNewRun(),
                run.isSecondTry(),
                run.isPractice(),
                run.tally(),
                mode.waypoint().map(open::diagram),
                solve.waypointAhead().isPresent(),
                lesson,
                byTime.map(timed -> timed.evaluate(solve.start()).left()),
                byTime.map(timed -> timed.routes().tempo()),
                onlyIf(shown && mode.offersHints(), advice::hint),
                onlyIf(round.isOver(), () -> advice.ending(now)),
                onlyIf(rules.keepsStreaks(), () -> run.bests().longestStreak()),
                // Best averages read the whole history, which a turn in the middle of a solve must not wait for.
                onlyIf(rules.isRace(), () -> TimesView.of(run.bests().times(), !round.isRunning())),
                onlyIf(mode.readsReviewQueue(), () -> QueueView.of(run.queue(), now.epochMillis())),
                CourseView.of(open, run),
                Teaching.of(open, run),
                ahead);
    }

    private static Status statusOf(Round round) {
        return switch (round.solve().outcome()) {
            case PLAYING -> round.canTurn() ? Status.PLAYING : Status.PAUSED;
            case WON -> Status.WON;
            case LOST -> Status.LOST;
        };
    }

    static <T> Optional<T> onlyIf(boolean condition, Supplier<T> value) {
        return condition ? Optional.of(value.get()) : Optional.empty();
    }
}
