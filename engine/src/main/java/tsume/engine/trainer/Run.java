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
    private final int id;
    private final Plan origin;
    private final String fingerprint;
    private final List<Position> dealt = new ArrayList<>();
    private Plan plan;
    private Optional<Grading> grading;
    private Records records;
    private ReviewQueue queue;
    private Round round;
    private Tally tally = Tally.NONE;
    private Stake stake = Stake.OPEN;
    private boolean practice;

    /** Goes on from where the run with this id was left, if that had this plan. */
    public Run(Course course, Plan plan, int id, Logbook logbook, Scheduler scheduler, Moment now) {
        this.course = course;
        this.plan = plan;
        this.id = id;
        this.logbook = logbook;
        this.scheduler = scheduler;
        origin = plan;
        fingerprint = plan.fingerprint(course.puzzle());
        grading = plan.grading();
        reloadHistory();
        // The board stands solved until there is a position for it.
        begin(course.puzzle().goal(), now, false);
        Optional<SavedRun> saved = logbook.run(id).filter(run -> run.origin().equals(fingerprint));
        if (saved.isPresent()) {
            restore(saved.get(), now);
        } else {
            deal(now, !plan.mode().isRace());
        }
    }

    public int id() {
        return id;
    }

    public Plan plan() {
        return plan;
    }

    /** The present round's: the plan's, or in a review the one by which the case was missed. */
    public Optional<Grading> grading() {
        return grading;
    }

    public Round round() {
        return round;
    }

    public Tally tally() {
        return tally;
    }

    /** A position played again once its answer is known counts for nothing. */
    public boolean isSecondTry() {
        return stake == Stake.SECOND_TRY;
    }

    /** Whether the round can set no record: its position was given or seen before, or hints were shown. */
    public boolean isPractice() {
        return practice;
    }

    /** Whether the review queue has nothing more to show. */
    public boolean isExhausted() {
        return stake == Stake.NO_POSITION;
    }

    public Standings standings() {
        return records.of(plan.contest());
    }

    /** Whether this round beat an earlier best time. */
    public boolean setRecord() {
        return plan.mode().isRace()
                && stake == Stake.SETTLED
                && !practice
                && standings().wasBeatenOn(presentDeal());
    }

    public ReviewQueue queue() {
        return queue;
    }

    /** The plan that gives a rival these positions. A review queue is private, so its positions are spelled out. */
    public Plan shared() {
        return plan.mode() == Mode.REVIEW ? plan.spelledOut(dealt) : plan;
    }

    public SavedRun saved(Moment now) {
        boolean reviews = plan.mode() == Mode.REVIEW;
        return new SavedRun(
                id,
                fingerprint,
                Math.floor(now.epochMillis()),
                plan.seed(),
                tally,
                List.copyOf(dealt),
                grading.filter(standard -> reviews).map(Grading::query).orElse(""),
                stake,
                practice,
                round.saved(now.ticks()));
    }

    /** Takes up the run as it was saved, with its clock stopped. */
    public void restore(SavedRun saved, Moment now) {
        plan = saved.seed() == origin.seed() ? origin : origin.reseeded(saved.seed());
        tally = saved.tally();
        dealt.clear();
        dealt.addAll(saved.dealt());
        stake = saved.stake();
        practice = saved.practice();
        gradeBy(saved.grading());
        begin(saved.round().start(), now, false);
        round.restore(saved.round(), now.epochMillis() - saved.savedAt());
        if (isExhausted()) {
            deal(now, true);
        }
    }

    /** Takes in what other tabs have logged. Only modes that show their history pay for reading it. */
    public void reloadHistory() {
        Mode mode = plan.mode();
        Contest contest = plan.contest();
        records = new Records(
                course.distances(),
                mode.keepsRecords() ? logbook.attempts() : List.of(),
                attempt -> attempt.mode() == mode && attempt.contest().equals(contest));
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

    /** The runner is shown the best moves. */
    public void takeHint() {
        practice |= plan.mode().offersHints() && plan.mode().keepsRecords() && round.isRunning();
    }

    public void giveUp(Moment now) {
        if (round.isRunning() && plan.mode() != Mode.FREE) {
            round.giveUp(now.ticks());
            logIfOver(now);
        }
    }

    /** A race that has begun is given up, or a runner could drop every slow solve from the averages. Others wait. */
    public void leave(Moment now) {
        round.pause(now.ticks());
        if (plan.mode().isRace() && round.isRevealed() && !round.isOver()) {
            round.giveUp(now.ticks());
            logIfOver(now);
            moveOn(now, false);
        }
    }

    /** Whether {@link #next} starts afresh, and does not add a round to this run. */
    public boolean offersNewRun() {
        return switch (plan.mode()) {
            case TRAIN -> endsWithThisRound();
            case STREAK -> stake != Stake.OPEN && endsWithThisRound();
            default -> false;
        };
    }

    /** Uncovers a waiting position, or leaves a finished one. A stray key cannot skip a round in play. */
    public void next(Moment now) {
        if (!round.isRevealed()) {
            practice |= isKnown();
            round.reveal(now.ticks());
        } else if (canLeave()) {
            moveOn(now, true);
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
        Optional<Mistake> fatal =
                round.solve().mistake().filter(made -> plan.mode().isStrict() && grading.isEmpty());
        // A finish is learnt as a whole.
        return fatal.map(made -> plan.waypoint().orElse(made.position())).orElse(dealtPosition());
    }

    private Position dealtPosition() {
        return isExhausted() ? course.puzzle().goal() : dealt.get(dealt.size() - 1);
    }

    private Deal presentDeal() {
        return new Deal(plan.seed(), tally.round(), dealtPosition());
    }

    private boolean isKnown() {
        return plan.mode().keepsRecords()
                && (tally.round() <= plan.opening().size()
                        || records.hasPlayed(presentDeal())
                        || logbook.isShownElsewhere(presentDeal(), id));
    }

    private void replay(Position start, Moment now) {
        if (canLeave() && !isExhausted()) {
            stake = stake == Stake.OPEN ? Stake.OPEN : Stake.SECOND_TRY;
            begin(start, now, true);
        }
    }

    private boolean canLeave() {
        return round.isOver() || isSecondTry() || plan.mode() == Mode.FREE;
    }

    private boolean endsWithThisRound() {
        return switch (plan.mode()) {
            case TRAIN, FREE -> tally.round() >= plan.opening().size();
            case STREAK -> tally.inARow() < tally.round();
            case TIMED, WAYPOINT -> tally.round() == plan.opening().size();
            case DRILL, REVIEW, LESSON, FASTEST -> false;
        };
    }

    private void moveOn(Moment now, boolean revealed) {
        if (endsWithThisRound()) {
            plan = plan.following();
            tally = new Tally(0, tally.played(), tally.solved(), tally.inARow());
        }
        deal(now, revealed);
    }

    private void deal(Moment now, boolean revealed) {
        Optional<Position> start =
                plan.mode() == Mode.REVIEW ? takeDue(now) : Optional.of(plan.start(tally.round(), course));
        if (start.isEmpty()) {
            stake = Stake.NO_POSITION;
            begin(dealtPosition(), now, true);
            return;
        }
        if (!dealt.isEmpty() && (plan.mode() != Mode.REVIEW || dealt.size() >= MOST_SHARED_REVIEWS)) {
            dealt.remove(0);
        }
        dealt.add(start.get());
        tally = tally.atRound(tally.round() + 1, plan.mode());
        begin(start.get(), now, revealed);
        // A position that comes solved is no attempt.
        stake = round.isOver() ? Stake.SETTLED : Stake.OPEN;
        practice = isKnown();
    }

    private Optional<Position> takeDue(Moment now) {
        Optional<ReviewQueue.Card> due = queue.take(now.epochMillis());
        gradeBy(due.flatMap(ReviewQueue.Card::grading).orElse(""));
        // Turned or mirrored, a stage's case would belong to other colours than the stage's.
        return due.map(card -> grading.isPresent()
                ? card.position()
                : course.anyOrientation(card.position(), new Rng(plan.seed(), tally.round())));
    }

    /** A grading's tables take a search, so one that is in use is kept. */
    private void gradeBy(String query) {
        if (query.isEmpty()) {
            grading = plan.grading();
        } else if (!grading.map(Grading::query).equals(Optional.of(query))) {
            grading = Optional.of(Grading.parse(query, course));
        }
    }

    private void begin(Position start, Moment now, boolean revealed) {
        Solve solve = grading.map(standard -> new Solve(course.distances(), standard.guide(start)))
                .orElseGet(() -> new Solve(course.distances(), plan.mode(), start, plan.waypoint()));
        round = new Round(plan.mode(), solve);
        if (revealed || round.isOver()) {
            round.reveal(now.ticks());
        }
    }

    private void logIfOver(Moment now) {
        if (stake != Stake.OPEN || !round.isOver()) {
            return;
        }
        stake = Stake.SETTLED;
        practice |= isKnown();
        Solve solve = round.solve();
        double thinking = round.thinkingMillis(now.ticks());
        Attempt attempt = new Attempt(
                now.epochMillis(),
                plan.mode(),
                plan.contest().category(),
                tally.round(),
                solve.start(),
                plan.waypoint(),
                solve.turns(),
                thinking,
                round.millis(now.ticks()) - thinking,
                grading.map(standard -> Ruling.of(standard, solve)),
                Optional.of(plan.seed()),
                practice);
        logbook.add(attempt);
        records.add(attempt);
        queue.add(attempt);
        tally = tally.after(solve.outcome() == Solve.Outcome.WON, plan.mode());
    }
}
