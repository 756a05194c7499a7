package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.codegen.Inline;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.store.Store;
import tsume.engine.trainer.CourseProgress;
import tsume.engine.trainer.CourseStep;
import tsume.engine.trainer.Exercise;
import tsume.engine.trainer.History;
import tsume.engine.trainer.Mode;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** The course from outside a round: what comes next, its cards, and what the player has gained. */
@Commands(value = "twist-course", module = "twist")
public final class CourseScreen {
    record Next(@Inline ExerciseLink exercise, boolean begun) {}

    record Syllabus(List<ExerciseLink> exercises) {}

    record Deck(int ruleHundredths, List<Rung> rungs) {}

    /** {@code meanHundredths} is the mean turns of one who knows it and those before it. */
    record Rung(CardView card, int meanHundredths, boolean known, PageLink drill) {}

    /** {@code next} is the shortcut to learn, which {@code wouldHaveSaved} so many turns in the timed solves. */
    record Gain(
            int known,
            int taught,
            int allowedHundredths,
            Optional<SplitView> split,
            Optional<CardView> next,
            int wouldHaveSaved) {}

    record Gains(Optional<Gain> gain) {}

    record Preparation(boolean ready) {}

    private final OpenPuzzle open;
    private final History history;

    public CourseScreen(Store store, OpenPuzzle open) {
        this.open = open;
        history = new History(store, open.tables());
    }

    /** A page asks again, between frames, until the ladder is ready. */
    public Preparation prepare() {
        return new Preparation(
                !open.tables().offersCourse() || open.tables().course().prepare());
    }

    public Next next() {
        CourseProgress progress = progress();
        return new Next(ExerciseLink.of(open, progress, progress.next()), progress.hasBegun());
    }

    public Syllabus syllabus() {
        CourseProgress progress = progress();
        return new Syllabus(map(progress.outline(), exercise -> ExerciseLink.of(open, progress, exercise)));
    }

    public Deck cards() {
        List<Position> known = progress().known();
        Course course = open.tables().course();
        return new Deck(SplitView.hundredths(course.byRule().mean()), map(course.rungs(), rung -> {
            Exercise drill = Exercise.of(CourseStep.DRAWN, List.of(rung.position()));
            return new Rung(
                    CardView.of(open, rung.position()),
                    SplitView.hundredths(rung.mean()),
                    known.contains(rung.position()),
                    PageLink.of(Mode.Id.COURSE, drill.link(open.puzzle())));
        }));
    }

    /** None for one who has neither begun the course nor finished a timed solve. */
    public Gains gains() {
        CourseProgress progress = progress();
        List<Position> known = progress.known();
        Optional<SplitView> split = progress.timed().split(known).map(SplitView::of);
        if (split.isEmpty() && !progress.hasBegun()) {
            return new Gains(Optional.empty());
        }
        List<Position> unknown = progress.nextShortcuts();
        Optional<Position> next = unknown.isEmpty() ? Optional.empty() : Optional.of(unknown.get(0));
        return new Gains(Optional.of(new Gain(
                known.size(),
                open.tables().course().ladder().size(),
                SplitView.hundredths(progress.allowedTurns()),
                split,
                next.map(position -> CardView.of(open, position)),
                next.map(position -> progress.timed().savings().getOrDefault(position.pieces(), 0))
                        .orElse(0))));
    }

    private CourseProgress progress() {
        if (!open.tables().offersCourse()) {
            throw new BadInput(Problem.COURSE_UNSUITED, Puzzle.MOST_COURSE_ARRANGEMENTS);
        }
        return new CourseProgress(open.tables().course(), history.attempts());
    }
}
