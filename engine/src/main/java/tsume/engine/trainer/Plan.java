package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Position;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Tempo;

/**
 * All that decides a run's positions, and so all that its share link holds.
 *
 * @param opening positions to play first, as they stand
 * @param depths the distances to draw from; in a streak, the one to start at; none means any unsolved position
 * @param cases positions to drill in every orientation, in place of {@code depths}
 * @param pace how many positions a streak deals at each distance
 */
public record Plan(
        Mode mode,
        long seed,
        List<Position> opening,
        List<Integer> depths,
        List<Position> cases,
        int pace,
        Optional<Position> waypoint,
        Optional<Grading> grading) {
    /** Every piece on the rim, one to a disc, four turns from the goal. */
    public static final String SPREAD = "xK.xG..B....x.Rx";

    private static final int MOST_OPENING = 100;
    private static final int MOST_CASES = 2000;
    private static final int SLOWEST_PACE = 20;
    private static final int NEXT_SEED_STREAM = -1;
    private static final int FIRST_LAP_STREAM = -2;

    public static Plan parse(Mode mode, Params params, Course course, int freshSeed) {
        Puzzle puzzle = course.puzzle();
        List<Position> cases = mode == Mode.DRILL ? positions(params, "cases", puzzle, MOST_CASES) : new ArrayList<>();
        cases.removeIf(puzzle.goal()::equals);
        return new Plan(
                mode,
                params.has("seed") ? Rng.parseSeed(params.get("seed")) : freshSeed,
                positions(params, "position", puzzle, MOST_OPENING),
                cases.isEmpty() ? depths(mode, params, course.distances().greatest()) : List.of(),
                cases,
                mode == Mode.STREAK ? Text.number(params.get("pace", "1"), 1, SLOWEST_PACE) : 1,
                mode == Mode.WAYPOINT ? Optional.of(puzzle.parsePosition(params.get("via", SPREAD))) : Optional.empty(),
                switch (mode) {
                    case LESSON -> Optional.of(Lesson.parse(params, course));
                    case FASTEST -> Optional.of(new ByTime(course.fastest(Tempo.parse(params))));
                    default -> Optional.empty();
                });
    }

    /** The position of a round, counted from 0. What a seed gives must never change. */
    public Position start(int round, Course course) {
        if (round < opening.size()) {
            return opening.get(round);
        }
        Rng rng = new Rng(seed, round);
        Distances distances = course.distances();
        if (!cases.isEmpty()) {
            return course.anyOrientation(inLaps(cases, round), rng);
        }
        if (grading.orElse(null) instanceof Lesson lesson && lesson.stage() != Lesson.WHOLE) {
            return lesson.filledIn(rng.pick(inLaps(lesson.shapes(), round)), distances.draw(distance -> true, rng));
        }
        if (depths.isEmpty()) {
            return distances.draw(distance -> distance > 0, rng);
        }
        int depth = mode == Mode.STREAK ? depths.get(0) + round / pace : rng.pick(depths);
        // The farthest positions are few enough to learn by heart, so a streak past them mixes in the next farthest.
        int least = depth > distances.greatest() ? Math.max(1, distances.greatest() - 1) : depth;
        return distances.draw(distance -> distance >= least && distance <= depth, rng);
    }

    /** A drill that deals these positions first. */
    Plan spelledOut(List<Position> positions) {
        return new Plan(
                Mode.DRILL, seed, List.copyOf(positions), List.of(), List.of(), 1, Optional.empty(), Optional.empty());
    }

    /** The run after this one. It follows from the seed, so rivals who share a link stay in step. */
    Plan following() {
        return reseeded(new Rng(seed, NEXT_SEED_STREAM).below(1_000_000_000));
    }

    Plan reseeded(long next) {
        return new Plan(mode, next, List.of(), depths, cases, pace, waypoint, grading);
    }

    Contest contest() {
        String category = mode.keepsRecords() ? Text.join(",", depths) + (mode == Mode.STREAK ? "/" + pace : "") : "";
        return new Contest(mode, category, waypoint, grading.map(Grading::query));
    }

    /** Tells a saved run's plan from that of an address which has been edited since. */
    public String fingerprint(Puzzle puzzle) {
        return Integer.toHexString(link(puzzle).hashCode());
    }

    /** The page address after {@code #/utsuro/}. */
    public String link(Puzzle puzzle) {
        StringBuilder link = new StringBuilder(Text.keyword(mode)).append("?seed=" + seed);
        appendPositions(link, "position", opening, puzzle);
        if (mode == Mode.STREAK) {
            link.append("&from=" + depths.get(0) + "&pace=" + pace);
        } else if (!depths.isEmpty()) {
            link.append("&depth=" + Text.join(",", depths));
        }
        appendPositions(link, "cases", cases, puzzle);
        waypoint.ifPresent(via -> link.append("&via=" + puzzle.format(via)));
        grading.ifPresent(standard -> link.append("&" + standard.query()));
        return link.toString();
    }

    /** Each lap shows every case once, in a new order. */
    private <T> T inLaps(List<T> items, int round) {
        int[] order = new int[items.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        new Rng(seed, FIRST_LAP_STREAM - round / order.length).shuffle(order, order.length);
        return items.get(order[round % order.length]);
    }

    private static List<Integer> depths(Mode mode, Params params, int greatest) {
        if (mode == Mode.STREAK) {
            return List.of(Text.number(params.get("from", "1"), 1, greatest));
        }
        List<Integer> depths = new ArrayList<>();
        String listed = params.get("depth", mode == Mode.DRILL ? "1,2" : "");
        for (String item : listed.isEmpty() ? List.<String>of() : Text.split(listed, ",")) {
            int depth = Text.number(item, 1, greatest);
            if (!depths.contains(depth)) {
                depths.add(depth);
            }
        }
        depths.sort(Comparator.naturalOrder());
        return depths;
    }

    private static List<Position> positions(Params params, String name, Puzzle puzzle, int most) {
        List<String> texts = params.has(name) ? Text.split(params.get(name), ",") : List.of();
        if (texts.size() > most) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, texts.size(), most);
        }
        List<Position> positions = new ArrayList<>();
        texts.forEach(text -> positions.add(puzzle.parsePosition(text)));
        return positions;
    }

    private static void appendPositions(StringBuilder link, String name, List<Position> positions, Puzzle puzzle) {
        for (int i = 0; i < positions.size(); i++) {
            link.append(i == 0 ? "&" + name + "=" : ",").append(puzzle.format(positions.get(i)));
        }
    }
}
