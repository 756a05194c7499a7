package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** A sitting in one mode: it deals the rounds, takes the runner's actions and logs each finished attempt. */
public final class Run {
    private final PuzzleTables tables;
    private final History history;
    private final Scheduler scheduler;
    private final int id;
    private final Plan origin;
    private final Mode mode;
    private final ModeRules rules;
    private final Category category;
    private final String fingerprint;
    private final List<Position> dealt = new ArrayList<>();
    private Plan plan;
    private Optional<Grading> grading;
    private Records records;
    private ReviewQueue queue;
    private @Nullable CourseProgress progress;
    private Round round;
    private Tally tally = Tally.NONE;
    private RoundStatus status = RoundStatus.OPEN;
    private boolean practice;

    /** Goes on from where the run with this id was left, if that had this plan. */
    public Run(PuzzleTables tables, Plan plan, int id, History history, Scheduler scheduler, Moment now) {
        this.tables = tables;
        this.plan = plan;
        this.id = id;
        this.history = history;
        this.scheduler = scheduler;
        origin = plan;
        mode = plan.mode();
        rules = plan.rules();
        category = Category.of(mode, tables.puzzle());
        fingerprint = plan.fingerprint(tables.puzzle());
        grading = mode.grading();
        reloadHistory();
        // The board stands solved until there is a position for it.
        begin(tables.puzzle().goal(), now, false);
        Optional<SavedRun> saved = history.run(id).filter(run -> run.origin().equals(fingerprint));
        if (saved.isPresent()) {
            restore(saved.get(), now);
        } else {
            deal(now, !rules.isRace());
        }
    }

    public int id() {
        return id;
    }

    PuzzleTables tables() {
        return tables;
    }

    public String attemptsKey() {
        return history.attemptsKey();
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

    boolean isUndecided() {
        return status == RoundStatus.OPEN;
    }

    /** A position played again once its answer is known counts for nothing. */
    public boolean isSecondTry() {
        return status == RoundStatus.SECOND_TRY;
    }

    /** Whether the round can set no record: its position was given or seen before, or hints were shown. */
    public boolean isPractice() {
        return practice;
    }

    /** Whether the review queue has nothing more to show. */
    public boolean isExhausted() {
        return status == RoundStatus.NO_POSITION;
    }

    public PersonalBests bests() {
        return records.of(category);
    }

    /** Whether this round beat an earlier best time. */
    public boolean setRecord() {
        return rules.isRace() && status == RoundStatus.SETTLED && !practice && bests().wasBeatenOn(presentDeal());
    }

    public ReviewQueue queue() {
        return queue;
    }

    /** For a puzzle that has a course. The history is read when this is first asked for. */
    public CourseProgress progress() {
        if (progress == null) {
            progress = new CourseProgress(tables.course(), history.attempts());
        }
        return progress;
    }

    /** The review queue of the whole history, whatever the mode. */
    public ReviewQueue wholeQueue() {
        return new ReviewQueue(tables, scheduler, history.attempts());
    }

    /** Whether the round was won, and counted. */
    public boolean hasWonRound() {
        return status == RoundStatus.SETTLED && round.solve().outcome() == Solve.Outcome.WON && tally.inARow() > 0;
    }

    /** The plan that gives a rival these positions. */
    public Plan shared() {
        return mode.shared(plan, dealt);
    }

    public SavedRun saved(Moment now) {
        return new SavedRun(
                id,
                fingerprint,
                Math.floor(now.epochMillis()),
                plan.seed(),
                tally,
                List.copyOf(dealt),
                grading.filter(standard -> mode.grading().isEmpty())
                        .map(Grading::query)
                        .orElse(""),
                status,
                practice,
                round.saved(now.ticks()));
    }

    /** Takes up the run as it was saved, with its clock stopped. */
    public void restore(SavedRun saved, Moment now) {
        plan = saved.seed() == origin.seed() ? origin : origin.reseeded(saved.seed());
        tally = saved.tally();
        dealt.clear();
        dealt.addAll(saved.dealt());
        status = saved.status();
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
        progress = null;
        records = new Records(
                tables.distances(),
                rules.keepsRecords() ? history.attempts() : List.of(),
                attempt -> attempt.mode() == mode.id() && attempt.category().equals(category));
        queue = new ReviewQueue(tables, scheduler, mode.readsReviewQueue() ? history.attempts() : List.of());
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

    /** Plays turns that a link gives, up to the round's end. They are not the runner's, so the round counts for nothing. */
    public void demonstrate(List<Turn> turns, Moment now) {
        for (Turn turn : turns) {
            if (round.isRunning()) {
                status = RoundStatus.SECOND_TRY;
                round.play(turn, now.ticks());
            }
        }
    }

    /** Returns the turn that took the last one back, if there was one to take back. */
    public Optional<Turn> undo(Moment now) {
        return round.canUndo() ? Optional.of(round.undo(now.ticks())) : Optional.empty();
    }

    /** The runner is shown the best moves. */
    public void takeHint() {
        practice |= mode.offersHints() && rules.keepsRecords() && round.isRunning();
    }

    public void giveUp(Moment now) {
        if (round.isRunning() && !mode.isSandbox()) {
            round.giveUp(now.ticks());
            logIfOver(now);
        }
    }

    /** A race that has begun is given up, or a runner could drop every slow solve from the averages. Others wait. */
    public void leave(Moment now) {
        round.pause(now.ticks());
        if (rules.isRace() && round.isRevealed() && !round.isOver()) {
            round.giveUp(now.ticks());
            logIfOver(now);
            moveOn(now, false);
        }
    }

    /** Whether {@link #next} starts afresh, and does not add a round to this run. */
    public boolean offersNewRun() {
        return mode.offersNewRun(this);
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
        Optional<Mistake> fatal = round.solve().mistake().filter(made -> rules.isStrict() && grading.isEmpty());
        // A finish is learnt as a whole.
        return fatal.map(made -> mode.waypoint().orElse(made.position())).orElse(dealtPosition());
    }

    private Position dealtPosition() {
        return isExhausted() ? tables.puzzle().goal() : dealt.get(dealt.size() - 1);
    }

    private Deal presentDeal() {
        return new Deal(plan.seed(), tally.round(), dealtPosition());
    }

    private boolean isKnown() {
        return rules.keepsRecords()
                && (tally.round() <= plan.opening().size()
                        || records.hasPlayed(presentDeal())
                        || history.isShownElsewhere(presentDeal(), id));
    }

    private void replay(Position start, Moment now) {
        if (canLeave() && !isExhausted()) {
            status = status == RoundStatus.OPEN ? RoundStatus.OPEN : RoundStatus.SECOND_TRY;
            begin(start, now, true);
        }
    }

    private boolean canLeave() {
        return round.isOver() || isSecondTry() || mode.isSandbox();
    }

    private void moveOn(Moment now, boolean revealed) {
        if (mode.isLastRound(this)) {
            plan = plan.following();
            tally = new Tally(0, tally.played(), tally.solved(), tally.inARow());
        }
        deal(now, revealed);
    }

    private void deal(Moment now, boolean revealed) {
        Optional<Mode.Task> task = mode.nextTask(this, now);
        gradeBy(task.map(Mode.Task::grading).orElse(""));
        if (task.isEmpty()) {
            status = RoundStatus.NO_POSITION;
            begin(dealtPosition(), now, true);
            return;
        }
        if (dealt.size() >= mode.positionsKept()) {
            dealt.remove(0);
        }
        dealt.add(task.get().start());
        boolean shown = revealed && !mode.explainsFirst(this);
        tally = tally.atRound(tally.round() + 1, rules);
        begin(task.get().start(), now, shown);
        // A position that comes solved is no attempt.
        status = round.isOver() ? RoundStatus.SETTLED : RoundStatus.OPEN;
        practice = isKnown();
    }

    /** A grading's tables take a search, so one that is in use is kept. */
    private void gradeBy(String query) {
        if (query.isEmpty()) {
            grading = mode.grading();
        } else if (!grading.map(Grading::query).equals(Optional.of(query))) {
            grading = Optional.of(Grading.parse(query, tables));
        }
    }

    private void begin(Position start, Moment now, boolean revealed) {
        Solve solve = grading.map(
                        standard -> new Solve(tables.distances(), standard.isStrict(), standard.evaluate(start)))
                .orElseGet(() -> new Solve(tables.distances(), rules.isStrict(), start, mode.waypoint()));
        round = new Round(mode.isSandbox(), solve);
        if (revealed || round.isOver()) {
            round.reveal(now.ticks());
        }
    }

    private void logIfOver(Moment now) {
        if (status != RoundStatus.OPEN || !round.isOver()) {
            return;
        }
        status = RoundStatus.SETTLED;
        practice |= isKnown();
        Solve solve = round.solve();
        double thinking = round.thinkingMillis(now.ticks());
        Attempt attempt = new Attempt(
                now.epochMillis(),
                mode.id(),
                category.options(),
                tally.round(),
                solve.start(),
                mode.waypoint(),
                solve.turns(),
                thinking,
                round.millis(now.ticks()) - thinking,
                grading.map(standard -> Grade.of(standard, solve)),
                Optional.of(plan.seed()),
                practice);
        history.add(attempt);
        records.add(attempt);
        queue.add(attempt);
        if (progress != null) {
            progress.add(attempt);
        }
        tally = tally.after(solve.outcome() == Solve.Outcome.WON, rules);
    }
}
