package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.trainer.Course;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Metric;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Puzzles;
import tsume.engine.twist.Turn;

/** The puzzle that the pages show, with its table. Each screen is made for one, and made anew when another opens. */
public final class OpenPuzzle {
    private final Course course;
    private final Layout layout;

    OpenPuzzle(Course course) {
        this.course = course;
        layout = new Layout(course.puzzle());
    }

    /** The one that an address opens when it names none. */
    public static OpenPuzzle usual() {
        return new OpenPuzzle(Course.of(Puzzles.named("utsuro"), Metric.QUARTER));
    }

    Course course() {
        return course;
    }

    Puzzle puzzle() {
        return course.puzzle();
    }

    Distances distances() {
        return course.distances();
    }

    Layout layout() {
        return layout;
    }

    /** Starts the name of all that is stored about this puzzle. */
    String identity() {
        return Puzzles.storageName(puzzle(), distances().metric());
    }

    String format(Position position) {
        return puzzle().format(position);
    }

    /** With a shortest solution. */
    Diagram diagram(Position position) {
        return diagram(position, distances().solve(position));
    }

    Diagram diagram(Position position, List<Turn> moves) {
        List<Diagram.Arrow> arrows = new ArrayList<>();
        for (Layout.Arrow arrow : layout.arrows(moves)) {
            arrows.add(new Diagram.Arrow(Circle.at(arrow.centre(), arrow.radius()), arrow.turn(), arrow.number()));
        }
        return new Diagram(format(position), moves, arrows);
    }
}
