package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.table.Distances;

/** One step of the course, with the shortcuts that it is about, if it is about any. */
public record Exercise(CourseStep step, List<Position> shortcuts) {
    static final int MOST_SHORTCUTS = 3;

    private static final String STEP = "step";
    private static final String CASES = "cases";

    /** How much the page gives away. */
    public enum Help {
        /** The turn to play, and the parts. */
        TURN,
        PARTS,
        NONE
    }

    public static Exercise of(CourseStep step, List<Position> shortcuts) {
        return new Exercise(step, step.chapter() == CourseStep.Chapter.SHORTCUTS ? shortcuts : List.of());
    }

    /** From {@code step} and {@code cases}. */
    static Exercise parse(Params params, Puzzle puzzle) {
        if (!puzzle.suitsACourse()) {
            throw new BadInput(Problem.COURSE_UNSUITED, Puzzle.MOST_COURSE_ARRANGEMENTS);
        }
        CourseStep step = Text.choice(
                params.get(STEP, Text.keyword(CourseStep.TURN)),
                CourseStep.of(puzzle).toArray(new CourseStep[0]));
        List<Position> shortcuts = new ArrayList<>();
        Text.words(params.get(CASES), ",").forEach(text -> shortcuts.add(puzzle.parsePosition(text)));
        if (shortcuts.size() > MOST_SHORTCUTS) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, shortcuts.size(), MOST_SHORTCUTS);
        }
        shortcuts.removeIf(puzzle.goal()::equals);
        return of(step, shortcuts);
    }

    public static boolean isNamedBy(String query) {
        return query.startsWith(STEP + "=");
    }

    /** The {@code name=value} items of its address. */
    public List<String> link(Puzzle puzzle) {
        return Options.both(List.of(STEP + "=" + Text.keyword(step)), Options.item(CASES, shortcuts, puzzle));
    }

    String query(Puzzle puzzle) {
        return Text.join("&", link(puzzle));
    }

    /** How many rounds must be won to finish it. */
    public int rounds(Distances distances) {
        return switch (step) {
            case GOAL -> 2;
            case TURN, MATE_IN_ONE -> 3;
            case THIRD, FOURTH, NEAREST -> 4;
            case SECOND, TIMED, SUDDEN_DEATH -> 5;
            case GLANCE -> 9;
            case MATE_IN_TWO -> Math.max(1, distances.casesAt(2).size());
            case DRAWN, TURNED -> 2 * shortcuts.size();
            case INSIDE -> shortcuts.size();
        };
    }

    /** Help fades as rounds are won, and the last of every exercise has none. */
    public Help helpAfter(int won) {
        return switch (step) {
            case TURN -> won < 2 ? Help.TURN : Help.NONE;
            case GOAL, MATE_IN_ONE -> won < 1 ? Help.TURN : Help.NONE;
            case SECOND -> won < 2 ? Help.TURN : won < 3 ? Help.PARTS : Help.NONE;
            case THIRD, FOURTH, NEAREST -> won < 1 ? Help.TURN : won < 2 ? Help.PARTS : Help.NONE;
            case DRAWN -> won % 2 == 0 ? Help.TURN : Help.NONE;
            case TURNED -> won < shortcuts.size() ? Help.PARTS : Help.NONE;
            case MATE_IN_TWO, GLANCE, INSIDE, TIMED, SUDDEN_DEATH -> Help.NONE;
        };
    }

    /** A new card is played twice running, and after that the cards take turns. */
    public Position shortcutAfter(int won) {
        return shortcuts.get((step == CourseStep.DRAWN ? won / 2 : won) % shortcuts.size());
    }
}
