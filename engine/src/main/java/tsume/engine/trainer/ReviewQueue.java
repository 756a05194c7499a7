package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;

/** The cases in which a runner has made a mistake, and when each is due. */
public final class ReviewQueue {
    /** A fresh mistake is due within minutes. As in Anki, nobody is made to wait for those. */
    private static final double LEARN_AHEAD_MILLIS = 20 * 60_000;

    private static final double RETRY_MILLIS = 60_000;

    /** One case's history since its first mistake. */
    public static final class Card {
        private final Optional<String> grading;
        private final List<Review> history = new ArrayList<>();
        private Position position;
        private int mistakes;
        private double dueAt = -1;

        private Card(Position position, Optional<String> grading) {
            this.position = position;
            this.grading = grading;
        }

        /** The query of the grading by which it was missed, and by which it is reviewed. */
        Optional<String> grading() {
            return grading;
        }

        public Position position() {
            return position;
        }

        public int mistakes() {
            return mistakes;
        }

        public int showings() {
            return history.size();
        }

        /** The share of mistakes, drawn towards a half so that one slip does not top the list. */
        private double weakness() {
            return (mistakes + 1.0) / (history.size() + 2.0);
        }

        private void add(Review review) {
            history.add(review);
            mistakes += review.rating() == Review.Rating.AGAIN ? 1 : 0;
            dueAt = -1;
        }
    }

    private final PuzzleTables tables;
    private final Scheduler scheduler;
    private final Map<String, Card> byPosition = new HashMap<>();
    private final Map<String, Card> byGradedCase = new HashMap<>();
    private final Map<String, Target> scopes = new HashMap<>();
    private final Map<String, Exercise> exercises = new HashMap<>();
    private final List<Card> cards = new ArrayList<>();
    private @Nullable Card lastShown;
    private int attemptsTaken;
    private double lastFinishedAt;

    public ReviewQueue(PuzzleTables tables, Scheduler scheduler, List<Attempt> attempts) {
        this.tables = tables;
        this.scheduler = scheduler;
        attempts.forEach(this::add);
    }

    /** The queue for a history that has grown. Only attempts that land among the old ones force a replay of all. */
    public ReviewQueue updated(List<Attempt> attempts) {
        boolean appended = attemptsTaken == 0
                || (attempts.size() >= attemptsTaken
                        && attempts.get(attemptsTaken - 1).finishedAt() == lastFinishedAt);
        if (!appended) {
            return new ReviewQueue(tables, scheduler, attempts);
        }
        attempts.subList(attemptsTaken, attempts.size()).forEach(this::add);
        return this;
    }

    public int size() {
        return cards.size();
    }

    /** Those overdue come first, shortest mate first; then those shown ahead of time, soonest first. */
    public List<Card> due(double now) {
        List<Card> due = new ArrayList<>(cards);
        due.removeIf(card -> dueAt(card) > now + LEARN_AHEAD_MILLIS);
        due.sort((a, b) -> {
            int sooner = Double.compare(Math.max(now, dueAt(a)), Math.max(now, dueAt(b)));
            return sooner != 0 ? sooner : distance(a) - distance(b);
        });
        return due;
    }

    /** Whether something that was missed in the course is overdue. */
    public boolean awaitsCourse(double now) {
        boolean overdue = false;
        for (Card card : cards) {
            overdue |= card.grading.filter(Exercise::isNamedBy).isPresent() && dueAt(card) <= now;
        }
        return overdue;
    }

    public Optional<Double> earliestDue() {
        Times dates = new Times();
        cards.forEach(card -> dates.add(dueAt(card)));
        return dates.best();
    }

    /** Among the mates, which a drill can deal. */
    public List<Card> weakest(int most) {
        List<Card> weakest = new ArrayList<>(cards);
        weakest.removeIf(card -> card.grading.isPresent());
        weakest.sort((a, b) -> {
            int weaker = Double.compare(b.weakness(), a.weakness());
            return weaker != 0 ? weaker : distance(a) - distance(b);
        });
        return weakest.subList(0, Math.min(most, weakest.size()));
    }

    /** The case to show now. One comes twice running only if no other is due. */
    Optional<Card> take(double now) {
        List<Card> due = due(now);
        if (due.isEmpty()) {
            return Optional.empty();
        }
        Card card = due.get(due.size() > 1 && due.get(0).equals(lastShown) ? 1 : 0);
        lastShown = card;
        return Optional.of(card);
    }

    void add(Attempt attempt) {
        attemptsTaken++;
        lastFinishedAt = attempt.finishedAt();
        Result result = attempt.result(tables.distances());
        if (attempt.grade().isPresent()) {
            addGraded(attempt, attempt.grade().get().grading(), result);
            return;
        }
        // A route by a waypoint, or one with hints on offer, says nothing of how well its start is known.
        boolean testsStart =
                attempt.waypoint().isEmpty() && attempt.mode().rules().kind().isPresent();
        Card started = testsStart ? byPosition.get(attempt.start().pieces()) : null;
        if (started != null) {
            started.add(Review.of(attempt, result));
        }
        if (result.mistake().isPresent()) {
            Card missed = cardFor(result.mistake().get().position());
            if (!missed.equals(started)) {
                missed.add(Review.of(attempt, result));
            }
        }
    }

    /** Midway through a stage the earlier pieces stand aside, so its case is where the attempt started. */
    private void addGraded(Attempt attempt, String grading, Result result) {
        if (result.won() && (attempt.practice() || byGradedCase.isEmpty())) {
            return;
        }
        Optional<String> graded = caseOf(attempt.start(), grading);
        if (graded.isEmpty()) {
            return;
        }
        String key = graded.get();
        if (!result.won() && !byGradedCase.containsKey(key)) {
            Card first = new Card(attempt.start(), Optional.of(grading));
            byGradedCase.put(key, first);
            cards.add(first);
        }
        Card card = byGradedCase.get(key);
        if (card != null) {
            card.position = attempt.start();
            card.add(Review.of(attempt, result));
        }
    }

    /** Empty for an exercise in which no turn is wrong. A shortcut is one case, whichever exercise drills it. */
    private Optional<String> caseOf(Position start, String grading) {
        if (!Exercise.isNamedBy(grading)) {
            return Optional.of(grading + "/"
                    + tables.caseOf(scopeOf(grading).seenIn(start)).pieces());
        }
        Exercise exercise =
                exercises.computeIfAbsent(grading, query -> Exercise.parse(Params.parse(query), tables.puzzle()));
        CourseStep step = exercise.step() == CourseStep.DRAWN ? CourseStep.TURNED : exercise.step();
        Position seen = new ByCourse(tables.course(), exercise).scope(start).seenIn(start);
        return Optional.of(step + "/" + tables.caseOf(seen).pieces()).filter(key -> step.isStrict());
    }

    private Target scopeOf(String grading) {
        return scopes.computeIfAbsent(
                grading,
                query -> Grading.isLesson(query)
                        ? LessonName.scope(query, tables.puzzle())
                        : new Target(tables.puzzle().goal()));
    }

    private Card cardFor(Position position) {
        Card known = byPosition.get(position.pieces());
        if (known != null) {
            return known;
        }
        List<Position> members = tables.symmetries().classOf(position);
        Card card = new Card(members.get(0), Optional.empty());
        members.forEach(member -> byPosition.put(member.pieces(), card));
        cards.add(card);
        return card;
    }

    /** A missed case comes back within the sitting. One correct solve, however slow, hands it to the scheduler. */
    private double dueAt(Card card) {
        if (card.dueAt < 0) {
            Review last = card.history.get(card.history.size() - 1);
            card.dueAt = last.rating() == Review.Rating.AGAIN ? last.at() + RETRY_MILLIS : scheduled(card.history);
        }
        return card.dueAt;
    }

    private double scheduled(List<Review> history) {
        double[] instants = new double[history.size()];
        int[] ratings = new int[history.size()];
        for (int i = 0; i < instants.length; i++) {
            instants[i] = history.get(i).at();
            ratings[i] = history.get(i).rating().number();
        }
        return scheduler.dueAt(instants, ratings);
    }

    private int distance(Card card) {
        return tables.distances().of(card.position);
    }
}
