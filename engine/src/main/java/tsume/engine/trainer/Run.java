package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Rng;
import tsume.engine.twist.Position;
import tsume.engine.twist.Turn;

/** A sitting in one mode: it deals the rounds, takes the runner's actions and logs each finished attempt. */
public final class Run {
    private static final int MOST_SHARED_REVIEWS = 50;

    private final Course course;
    private final Logbook logbook;
    private final Scheduler scheduler;
    private final List<Position> dealt = new ArrayList<>();
    private Plan plan;
    private Standings standings;
    private ReviewQueue queue;
    private Round round;
    private int played;
    private int solved;
    private int inARow;
    private boolean lastWon;
    private boolean secondTry;
    private boolean logged;
    private boolean exhausted;

    public Run(Course course, Plan plan, Logbook logbook, Scheduler scheduler, Moment now) {
        this.course = course;
        this.plan = plan;
        this.logbook = logbook;
        this.scheduler = scheduler;
        reloadHistory();
        deal(now, !plan.mode().isRace());
    }

    public Plan plan() {
        return plan;
    }

    public Round round() {
        return round;
    }

    /** The present round's place in the run, from 1. */
    public int roundNumber() {
        return dealt.size();
    }

    public int played() {
        return played;
    }

    public int solved() {
        return solved;
    }

    public int inARow() {
        return inARow;
    }

    /** A position played again once its answer is known counts for nothing. */
    public boolean isSecondTry() {
        return secondTry;
    }

    /** Whether the review queue has nothing more to show. */
    public boolean isExhausted() {
        return exhausted;
    }

    public Standings standings() {
        return standings;
    }

    public ReviewQueue queue() {
        return queue;
    }

    /** The plan that gives a rival these positions. A review queue is private, so its positions are spelled out. */
    public Plan shared() {
        if (plan.mode() != Mode.REVIEW) {
            return plan;
        }
        return plan.spelledOut(dealt.subList(Math.max(0, dealt.size() - MOST_SHARED_REVIEWS), dealt.size()));
    }

    /** Takes in what other tabs have logged. Only modes that show their history pay for reading it. */
    public void reloadHistory() {
        Mode mode = plan.mode();
        standings = new Standings(plan, course.distances(), mode.keepsRecords() ? logbook.attempts() : List.of());
        queue = new ReviewQueue(course, scheduler, mode == Mode.REVIEW ? logbook.attempts() : List.of());
    }

    /** Returns whether the turn was played. */
    public boolean turn(Turn turn, Moment now) {
        if (!round.canTurn()) {
            return false;
        }
        round.play(turn, now.ticks());
        logIfOver(now);
        return true;
    }

    /** Returns the turn that took the last one back, if there was one to take back. */
    public Optional<Turn> undo(Moment now) {
        return round.canUndo() ? Optional.of(round.undo(now.ticks())) : Optional.empty();
    }

    public void giveUp(Moment now) {
        if (round.isRunning() && plan.mode() != Mode.FREE) {
            round.giveUp(now.ticks());
            logIfOver(now);
        }
    }

    /** A race that has begun is given up, or a runner could drop every slow solve from the averages. */
    public void leave(Moment now) {
        if (plan.mode().isRace() && round.isRevealed() && !round.isOver()) {
            round.giveUp(now.ticks());
            logIfOver(now);
        }
    }

    /** Whether {@link #next} starts afresh, and does not add a round to this run. */
    public boolean offersNewRun() {
        return switch (plan.mode()) {
            case TRAIN -> endsWithThisRound();
            case STREAK -> logged && endsWithThisRound();
            default -> false;
        };
    }

    /** Uncovers a waiting position, or leaves a finished one. A stray key cannot skip a round in play. */
    public void next(Moment now) {
        if (!round.isRevealed()) {
            round.reveal(now.ticks());
        } else if (canLeave()) {
            if (endsWithThisRound()) {
                String category = plan.category();
                plan = plan.following();
                dealt.clear();
                if (!plan.category().equals(category)) {
                    reloadHistory();
                }
            }
            deal(now, true);
        }
    }

    /** Offers the position of the losing turn again, or else the one that was dealt. */
    public void again(Moment now) {
        replay(retryPosition(), now);
    }

    public void restart(Moment now) {
        replay(dealtPosition(), now);
    }

    /** Whether {@link #again} would start from another position than {@link #restart}. */
    public boolean retriesMidway() {
        return !retryPosition().equals(dealtPosition());
    }

    private Position retryPosition() {
        Optional<Mistake> fatal = round.solve()
                .mistake()
                .filter(made -> plan.mode().isStrict() && plan.grading().isEmpty());
        // A finish is learnt as a whole.
        return fatal.map(made -> plan.waypoint().orElse(made.position())).orElse(dealtPosition());
    }

    private Position dealtPosition() {
        return exhausted ? course.puzzle().goal() : dealt.get(dealt.size() - 1);
    }

    private void replay(Position start, Moment now) {
        if (canLeave() && !exhausted) {
            secondTry = logged;
            begin(start, now, true);
        }
    }

    private boolean canLeave() {
        return round.isOver() || secondTry || plan.mode() == Mode.FREE;
    }

    private boolean endsWithThisRound() {
        return switch (plan.mode()) {
            case TRAIN, FREE -> dealt.size() >= plan.opening().size();
            case STREAK -> !lastWon;
            // Set positions have records of their own, which the random ones after them must not join.
            case TIMED, WAYPOINT -> dealt.size() == plan.opening().size();
            case DRILL, REVIEW, LESSON, FASTEST -> false;
        };
    }

    private void deal(Moment now, boolean revealed) {
        Optional<Position> start = plan.mode() == Mode.REVIEW
                ? queue.take(now.epochMillis())
                        .map(due -> course.anyOrientation(due, new Rng(plan.seed(), dealt.size())))
                : Optional.of(plan.start(dealt.size(), course));
        start.ifPresent(dealt::add);
        exhausted = start.isEmpty();
        secondTry = false;
        lastWon = false;
        inARow = plan.mode() == Mode.STREAK ? dealt.size() - 1 : inARow;
        begin(dealtPosition(), now, revealed);
        // A position that comes solved is no attempt.
        logged = round.isOver();
    }

    private void begin(Position start, Moment now, boolean revealed) {
        Solve solve = plan.grading()
                .map(grading -> new Solve(course.distances(), grading.guide(start)))
                .orElseGet(() -> new Solve(course.distances(), plan.mode(), start, plan.waypoint()));
        round = new Round(plan.mode(), solve);
        if (revealed || round.isOver()) {
            round.reveal(now.ticks());
        }
    }

    private void logIfOver(Moment now) {
        if (logged || !round.isOver()) {
            return;
        }
        logged = true;
        Solve solve = round.solve();
        double thinking = round.thinkingMillis(now.ticks());
        Attempt attempt = new Attempt(
                now.epochMillis(),
                plan.mode(),
                plan.category(),
                dealt.size(),
                solve.start(),
                plan.waypoint(),
                solve.turns(),
                thinking,
                round.millis(now.ticks()) - thinking,
                plan.grading().map(grading -> Ruling.of(grading, solve)));
        logbook.add(attempt);
        standings.addNew(attempt);
        queue.add(attempt);
        lastWon = solve.outcome() == Solve.Outcome.WON;
        played++;
        solved += lastWon ? 1 : 0;
        inARow = lastWon ? inARow + 1 : plan.mode() == Mode.STREAK ? inARow : 0;
    }
}
