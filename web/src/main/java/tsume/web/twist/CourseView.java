package tsume.web.twist;

import static tsume.web.twist.Lists.map;
import static tsume.web.twist.RunView.onlyIf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.trainer.ByCourse;
import tsume.engine.trainer.CourseStep;
import tsume.engine.trainer.Exercise;
import tsume.engine.trainer.Glance;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Round;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.Solve;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.RuleEvaluation;
import tsume.engine.twist.method.Walkthrough;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;

/**
 * A round of the course, or the review of one.
 *
 * @param won of the exercise's {@code rounds}
 * @param piece the one to bring home, in an exercise about one
 * @param glimpseMillis how long the position shows, if not for good
 * @param allowedHundredths the mean turns that the player's knowledge allows, once an exercise has changed it
 */
record CourseView(
        CourseStep step,
        CourseStep.Chapter chapter,
        boolean strict,
        int won,
        int rounds,
        Optional<String> piece,
        Optional<Explanation> explanation,
        Optional<Guide> guide,
        Optional<Integer> glimpseMillis,
        Optional<SplitView> split,
        Optional<Integer> allowedHundredths) {
    /** What comes before the round. A card {@code wouldHaveSaved} the player so many turns in their timed solves. */
    record Explanation(List<Playback> examples, List<Nearness> nearness, List<CardView> cards, int wouldHaveSaved) {}

    /** Help with the present leg, of which some turns are {@code played}. Its moves are shown only with a {@code turn}. */
    record Guide(Playback leg, int played, Optional<Turn> turn, List<Nearness> nearness, Optional<CardView> card) {}

    record Nearness(String piece, int turns, boolean nearest) {}

    static Optional<CourseView> of(OpenPuzzle open, Run run) {
        return ByCourse.of(run).map(byCourse -> of(open, run, byCourse));
    }

    private static CourseView of(OpenPuzzle open, Run run, ByCourse byCourse) {
        Exercise exercise = byCourse.exercise();
        CourseStep step = exercise.step();
        Round round = run.round();
        Position start = round.solve().start();
        boolean inCourse = run.plan().mode().id() == Mode.Id.COURSE;
        boolean finished = run.plan().mode().isFinished(run);
        int rounds = inCourse ? exercise.rounds(open.distances()) : 0;
        int won = finished ? rounds : inCourse ? run.progress().won(exercise) : 0;
        Exercise.Help help =
                run.isSecondTry() ? Exercise.Help.TURN : inCourse ? exercise.helpAfter(won) : Exercise.Help.NONE;
        String wanted = byCourse.scope(start)
                .piecesBeyond(Target.of(open.puzzle().goal(), byCourse.course().solvedIn(start)));
        return new CourseView(
                step,
                step.chapter(),
                step.isStrict(),
                won,
                rounds,
                onlyIf(
                        step.piece() > 0 && !wanted.isEmpty(),
                        () -> open.labels(wanted).get(0)),
                onlyIf(!round.isRevealed(), () -> explanation(open, run, byCourse)),
                round.isRunning() ? guide(open, round, byCourse, help) : Optional.empty(),
                onlyIf(step == CourseStep.GLANCE && !run.isSecondTry(), () -> Glance.millisAfter(won)),
                step == CourseStep.TIMED && run.hasWonRound()
                        ? run.progress()
                                .timed()
                                .lastSplit(run.progress().known())
                                .map(SplitView::of)
                        : Optional.empty(),
                onlyIf(
                        finished && (step == CourseStep.NEAREST || step == CourseStep.TURNED),
                        () -> SplitView.hundredths(run.progress().allowedTurns())));
    }

    /** A leg of a round that began at {@code start}. Where no piece goes aside, only the rule and shortcuts name turns. */
    static Playback playback(OpenPuzzle open, ByCourse byCourse, Position start, Walkthrough leg) {
        Target scope = byCourse.scope(start);
        CourseStep.Chapter chapter = byCourse.exercise().step().chapter();
        return chapter == CourseStep.Chapter.CONTROLS
                        || chapter == CourseStep.Chapter.MATES
                        || (chapter == CourseStep.Chapter.PACE && leg.chunks().size() == 1)
                ? Playback.of(open, scope.seenIn(leg.start()), leg.turns(), scope)
                : Playback.of(open, leg, scope);
    }

    private static Explanation explanation(OpenPuzzle open, Run run, ByCourse byCourse) {
        Course course = byCourse.course();
        CourseStep step = byCourse.exercise().step();
        Position start = run.round().solve().start();
        if (step == CourseStep.DRAWN) {
            CardView card = CardView.of(open, start);
            int saved = run.progress()
                    .timed()
                    .savings()
                    .getOrDefault(course.drawn(start).pieces(), 0);
            return new Explanation(List.of(card.playback()), List.of(), List.of(card), saved);
        }
        List<Position> examples = byCourse.examples(run);
        return new Explanation(
                map(examples, example -> playback(open, byCourse, example, byCourse.demonstration(example))),
                step == CourseStep.NEAREST ? nearness(open, examples.get(0)) : List.of(),
                map(byCourse.exercise().shortcuts(), shortcut -> CardView.of(open, shortcut)),
                0);
    }

    /** Where no turn is wrong, one who strays is shown the way, unless the clock is running. */
    private static Optional<Guide> guide(OpenPuzzle open, Round round, ByCourse byCourse, Exercise.Help given) {
        Solve solve = round.solve();
        if (!(solve.evaluation().orElseThrow() instanceof RuleEvaluation rule)) {
            return Optional.empty();
        }
        CourseStep step = byCourse.exercise().step();
        boolean strayed = step.chapter() == CourseStep.Chapter.CONTROLS
                && rule.played() < solve.turns().size();
        Exercise.Help help = strayed ? Exercise.Help.TURN : given;
        Walkthrough leg = rule.leg();
        return onlyIf(
                help != Exercise.Help.NONE,
                () -> new Guide(
                        playback(open, byCourse, solve.start(), leg),
                        rule.played(),
                        onlyIf(help == Exercise.Help.TURN, () -> leg.turns().get(rule.played())),
                        step == CourseStep.NEAREST ? nearness(open, leg.start()) : List.of(),
                        byCourse.shortcutAt(leg.start())
                                .map(at -> CardView.of(open, byCourse.course().drawn(at)))));
    }

    private static List<Nearness> nearness(OpenPuzzle open, Position position) {
        Course course = open.tables().course();
        int least = course.wholeSolve(position, List.of()).left();
        List<Nearness> nearness = new ArrayList<>();
        for (char piece : course.pieces().toCharArray()) {
            int turns = course.turnsFor(piece, position);
            if (turns > 0) {
                nearness.add(new Nearness(open.puzzle().label(piece), turns, turns == least));
            }
        }
        return nearness;
    }
}
