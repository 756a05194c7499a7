package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * A way of solving in stages. In any colour, each stage may also be played turned or mirrored, with the pieces renamed
 * to match: the runner takes whichever is nearest, and has no new case to learn.
 */
public final class Method {
    /** Exact, over every position that can be solved, the goal included. */
    public record Price(double mean, int worst, List<Double> stageMeans) {}

    private final Puzzle puzzle;
    private final Metric metric;
    private final boolean anyColour;
    private final Map<String, Distances> tables = new HashMap<>();
    private final List<Stage> stages = new ArrayList<>();
    /** For each stage, itself and then its turned and mirrored copies. */
    private final List<List<Stage>> choices = new ArrayList<>();

    /**
     * Each target has all the pieces of the one before, and the last is the goal.
     *
     * @param anyColour has no effect on a method with a waypoint, or unless {@link #allowsAnyColour}
     */
    public Method(Puzzle puzzle, Metric metric, List<Target> targets, boolean anyColour) {
        this.puzzle = puzzle;
        this.metric = metric;
        Target from = Target.of(puzzle.goal(), "");
        boolean homeOnly = true;
        for (Target target : targets) {
            stages.add(stage(from, target));
            homeOnly &= target.fits(puzzle.goal());
            from = target;
        }
        this.anyColour = anyColour && homeOnly && allowsAnyColour(puzzle);
        stages.forEach(stage -> choices.add(this.anyColour ? copiesOf(stage) : List.of(stage)));
    }

    /** A blank stands for the pieces that a stage ignores, so no symmetry may take blanks for pieces. */
    public static boolean allowsAnyColour(Puzzle puzzle) {
        Position goal = puzzle.goal();
        boolean blanksStandOut = goal.count(Position.BLANK) > 0;
        for (char piece : new Target(goal).pieces().toCharArray()) {
            blanksStandOut &= goal.count(piece) != goal.count(Position.BLANK);
        }
        return blanksStandOut;
    }

    public List<Stage> stages() {
        return List.copyOf(stages);
    }

    public boolean isAnyColour() {
        return anyColour;
    }

    /** A target that no turns make. A method that has one cannot be priced or followed. */
    public Optional<Target> impossibleTarget() {
        for (Stage stage : stages) {
            if (!stage.distances().canSolve(stage.target().seenIn(puzzle.goal()))) {
                return Optional.of(stage.target());
            }
        }
        return Optional.empty();
    }

    /** Follows the method from every position. */
    public Price price() {
        Distances toGoal = stages.get(stages.size() - 1).distances();
        double[] totals = new double[stages.size()];
        int positions = 0;
        int worst = 0;
        for (int distance = 0; distance <= toGoal.greatest(); distance++) {
            for (Position start : toGoal.positionsAt(distance)) {
                worst = Math.max(worst, follow(start, totals));
                positions++;
            }
        }
        double total = 0;
        List<Double> stageMeans = new ArrayList<>();
        for (double turns : totals) {
            total += turns;
            stageMeans.add(turns / positions);
        }
        return new Price(total / positions, worst, stageMeans);
    }

    /** A stage's positions one by one, in every colour that the method allows. */
    public int positions(int index) {
        Set<String> positions = new HashSet<>();
        choices.get(index).forEach(stage -> stage.positions().forEach(position -> positions.add(position.pieces())));
        return positions.size();
    }

    public int positions() {
        int total = 0;
        for (int index = 0; index < stages.size(); index++) {
            total += positions(index);
        }
        return total;
    }

    public int cases() {
        int cases = 0;
        for (Stage stage : stages) {
            cases += stage.cases().size();
        }
        return cases;
    }

    /** Leads through every stage. */
    public StageEvaluation evaluate(Position position) {
        return StageEvaluation.ofMethod(this, position);
    }

    @Override
    public String toString() {
        List<Target> targets = new ArrayList<>();
        stages.forEach(stage -> targets.add(stage.target()));
        return MethodNotation.write(puzzle, targets);
    }

    /** Of a stage's copies that go on from the target just reached, those with the fewest turns. */
    List<Stage> nearest(int index, Target reached, Position position) {
        List<Stage> nearest = new ArrayList<>();
        int least = Integer.MAX_VALUE;
        for (Stage stage : choices.get(index)) {
            if (stage.from().position().equals(reached.position())) {
                int distance = stage.distanceOf(position);
                if (distance < least) {
                    nearest.clear();
                    least = distance;
                }
                if (distance == least) {
                    nearest.add(stage);
                }
            }
        }
        return nearest.isEmpty() ? List.of(stages.get(index)) : nearest;
    }

    private int follow(Position start, double[] totals) {
        Position position = start;
        Target reached = stages.get(0).from();
        int turns = 0;
        for (int index = 0; index < totals.length; index++) {
            Stage stage = nearest(index, reached, position).get(0);
            List<Turn> route = stage.route(position);
            position = position.after(route);
            reached = stage.target();
            totals[index] += route.size();
            turns += route.size();
        }
        return turns;
    }

    private Stage stage(Target from, Target target) {
        return new Stage(
                from,
                tables.computeIfAbsent(
                        target.position().pieces(), key -> new Distances(target.asGoalOf(puzzle), metric)));
    }

    private List<Stage> copiesOf(Stage stage) {
        Position goal = puzzle.goal();
        boolean last = stage.target().position().equals(goal);
        Position sample = last ? stage.from().position() : withNewPiecesAway(stage);
        List<Stage> copies = new ArrayList<>(List.of(stage));
        Set<String> seen = new HashSet<>(
                List.of(stage.from().pieces() + "," + stage.target().pieces()));
        for (Position image : new Symmetries(puzzle, metric).classOf(sample)) {
            Target from = Target.of(goal, piecesAtHome(image));
            Target target = last ? stage.target() : Target.of(goal, new Target(image).pieces());
            if (seen.add(from.pieces() + "," + target.pieces())) {
                copies.add(stage(from, target));
            }
        }
        return copies;
    }

    /** One position that shows both ends of a stage, so that its images under the symmetries show the copies'. */
    private static Position withNewPiecesAway(Stage stage) {
        String earlier = stage.from().position().pieces();
        char[] pieces = stage.target().position().pieces().toCharArray();
        char carried = pieces[earlier.lastIndexOf(Position.BLANK)];
        for (int slot = 0; slot < pieces.length; slot++) {
            if (earlier.charAt(slot) == Position.BLANK) {
                char displaced = pieces[slot];
                pieces[slot] = carried;
                carried = displaced;
            }
        }
        return new Position(new String(pieces));
    }

    private String piecesAtHome(Position position) {
        StringBuilder home = new StringBuilder();
        for (char piece : new Target(position).pieces().toCharArray()) {
            if (Target.of(position, String.valueOf(piece)).fits(puzzle.goal())) {
                home.append(piece);
            }
        }
        return home.toString();
    }
}
