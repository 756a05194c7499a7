package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.RuleEvaluation;
import tsume.engine.twist.method.Walkthrough;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;

/** The position for a round of an exercise. Within an exercise they grow harder as rounds are won. */
final class CourseDeals {
    /** Draws in search of a position that suits. A puzzle that has none gets the last. */
    private static final int MOST_DRAWS = 300;

    /** The shortest leg that goes aside, in and back. */
    private static final int SHORTEST_RULE_LEG = 3;

    private final Course course;
    private final Distances distances;
    private final Dealer dealer;

    CourseDeals(Course course, Dealer dealer) {
        this.course = course;
        this.dealer = dealer;
        distances = course.distances();
    }

    Position draw(Exercise exercise, int won, CourseProgress progress) {
        return switch (exercise.step()) {
            case TURN -> firstPiece(won);
            case GOAL -> at(won + 1);
            case SECOND, THIRD, FOURTH -> laterPiece(exercise.step().piece(), won);
            case NEAREST ->
                suiting(this::anyPosition, start -> course.solvedIn(start).isEmpty() && offersAChoice(start));
            case MATE_IN_ONE -> at(1);
            case MATE_IN_TWO ->
                distances.greatest() < 2
                        ? at(1)
                        : dealer.oneOf(distances.casesAt(2).get(won));
            case GLANCE -> glance();
            case DRAWN -> exercise.shortcutAfter(won);
            case TURNED ->
                turned(exercise.shortcutAfter(won), won >= exercise.shortcuts().size());
            case INSIDE -> inside(exercise, won);
            case TIMED, SUDDEN_DEATH -> at(progress.suitedDistance(exercise.step()));
        };
    }

    /** A position that shows what is new, or else each of the cases that the exercise is about. */
    List<Position> examples(Exercise exercise, CourseProgress progress) {
        List<Position> examples = new ArrayList<>();
        switch (exercise.step()) {
            case GOAL -> examples.add(at(2));
            case THIRD, FOURTH -> examples.add(draw(exercise, 1, progress));
            case MATE_IN_TWO -> distances.casesAt(2).forEach(members -> examples.add(members.get(0)));
            case GLANCE -> examples.add(lookAlike(1));
            case TURNED ->
                exercise.shortcuts()
                        .forEach(shortcut ->
                                examples.addAll(List.of(shortcut, turned(shortcut, false), turned(shortcut, true))));
            case INSIDE -> examples.addAll(exercise.shortcuts());
            default -> examples.add(draw(exercise, 0, progress));
        }
        return examples;
    }

    /** One turn clockwise, then one anticlockwise, then two turns. */
    private Position firstPiece(int won) {
        return suiting(this::anyPosition, start -> {
            RuleEvaluation leg = course.nextPiece(start);
            return course.solvedIn(start).isEmpty()
                    && leg.left() == (won < 2 ? 1 : 2)
                    && (leg.best().get(0).signedSteps() > 0) == (won != 1);
        });
    }

    /**
     * The first two rounds take the pieces in their order. The first is the plainest that needs the rule. The second takes
     * longer to go in or, for the last piece, to go aside.
     */
    private Position laterPiece(int piece, int won) {
        List<Position> starts = course.withSolved(piece - 1);
        String inOrder = course.pieces().substring(0, piece - 1);
        return suiting(() -> starts.isEmpty() ? anyPosition() : dealer.oneOf(starts), start -> {
            RuleEvaluation evaluation = course.nextPiece(start);
            if (evaluation.left() < SHORTEST_RULE_LEG
                    || (won < 2 && !course.solvedIn(start).equals(inOrder))) {
                return false;
            }
            List<Walkthrough.Chunk> chunks = evaluation.leg().chunks();
            if (chunks.size() != SHORTEST_RULE_LEG) {
                return false;
            }
            boolean harder =
                    chunks.get(piece < course.pieces().length() ? 1 : 0).turns().size() > 1;
            return won == 0 ? evaluation.left() == SHORTEST_RULE_LEG : won > 1 || harder;
        });
    }

    /** Whether the nearest piece is not simply the first to be named. */
    private boolean offersAChoice(Position start) {
        return course.nextPiece(start).left()
                > course.wholeSolve(start, List.of()).left();
    }

    /** Of every three rounds one is a mate in one, one a mate in two and one a look-alike. */
    private Position glance() {
        int distance = dealer.inLaps(List.of(0, 1, Glance.LONGEST_MATE));
        return distance > 0 ? at(distance) : lookAlike(dealer.oneOf(List.of(1, Glance.LONGEST_MATE)));
    }

    private Position lookAlike(int distance) {
        Position lookAlike = suiting(
                () -> dealer.oneOf(Glance.exchanged(at(distance))),
                start -> distances.canSolve(start) && distances.of(start) > Glance.LONGEST_MATE);
        return distances.canSolve(lookAlike) ? lookAlike : at(distance);
    }

    /** A mirror reverses every turn of a card. */
    private Position turned(Position drawn, boolean mirrored) {
        return suiting(
                () -> dealer.inAnyOrientation(drawn),
                start -> !start.equals(drawn) && (opensClockwise(start) != opensClockwise(drawn)) == mirrored);
    }

    private boolean opensClockwise(Position position) {
        return course.shortcut(position).solution().turns().get(0).signedSteps() > 0;
    }

    private Position inside(Exercise exercise, int won) {
        List<Position> starts = course.player().leadingTo(exercise.shortcutAfter(won));
        return dealer.inAnyOrientation(suiting(
                () -> dealer.oneOf(starts), start -> course.solvedIn(start).isEmpty()));
    }

    private Position at(int distance) {
        int reached = Math.min(distance, distances.greatest());
        return dealer.between(reached, reached);
    }

    private Position anyPosition() {
        return distances.at(dealer.below(distances.size()));
    }

    private static Position suiting(Supplier<Position> draw, Predicate<Position> suits) {
        Position position = draw.get();
        for (int draws = 1; draws < MOST_DRAWS && !suits.test(position); draws++) {
            position = draw.get();
        }
        return position;
    }
}
