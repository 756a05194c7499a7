package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.method.Walkthrough.Chunk;
import tsume.engine.twist.method.Walkthrough.Part;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/** The shortest routes from one position to having a set of pieces home, of which it picks the easiest to learn. */
final class Walkthroughs {
    /** Enough for every route of a small puzzle. A larger one gets the easiest of those that come first. */
    private static final int MOST_ROUTES = 1000;

    private static final int LONGEST_CHUNK = 3;
    private static final int CHUNK_EFFORT = 1000;
    private static final int UNEVEN_RETURN_EFFORT = 100;

    private final HomeDistances homes;
    private final Symmetries symmetries;
    private final int start;
    private final int set;
    private final int solved;
    private final List<List<Integer>> routes = new ArrayList<>();

    /** @param played turns, by their place in the puzzle's list, with which every route is to begin */
    Walkthroughs(HomeDistances homes, Symmetries symmetries, int start, int set, List<Integer> played) {
        this.homes = homes;
        this.symmetries = symmetries;
        this.start = start;
        this.set = set;
        solved = homes.atHome(start) & set;
        int number = start;
        for (int turn : played) {
            number = homes.after(number, turn);
        }
        collect(number, new ArrayList<>(played));
    }

    /** Ties are settled in a way that no symmetry changes, so a card has the same solution however it is turned. */
    Walkthrough easiest() {
        Walkthrough easiest = explain(routes.get(0));
        for (List<Integer> route : routes.subList(1, routes.size())) {
            Walkthrough other = explain(route);
            int harder = effort(other) - effort(easiest);
            if (harder < 0 || (harder == 0 && outlineOf(other).compareTo(outlineOf(easiest)) < 0)) {
                easiest = other;
            }
        }
        return easiest;
    }

    private void collect(int number, List<Integer> route) {
        if (homes.turnsTo(set, number) == 0) {
            routes.add(List.copyOf(route));
        }
        for (int turn = 0; turn < homes.turnCount() && routes.size() < MOST_ROUTES; turn++) {
            if (homes.shortens(set, number, turn)) {
                route.add(turn);
                collect(homes.after(number, turn), route);
                route.remove(route.size() - 1);
            }
        }
    }

    private Walkthrough explain(List<Integer> route) {
        Distances distances = homes.distances();
        List<Part> parts = partsOf(route);
        List<Chunk> chunks = new ArrayList<>();
        Position position = distances.at(start);
        for (int first = 0, end = 0; first < route.size(); first = end) {
            Part part = parts.get(first);
            List<Turn> turns = new ArrayList<>();
            int moved = 0;
            for (; end < route.size() && parts.get(end) == part; end++) {
                Turn turn = distances.turns().get(route.get(end));
                turns.add(turn);
                moved |= carriedBy(turn, position);
                position = position.after(turn);
            }
            int concerned = part == Part.ASIDE || part == Part.BACK ? solved : set & ~solved;
            chunks.add(new Chunk(part, homes.pieces(moved & concerned), turns));
        }
        return new Walkthrough(distances.at(start), Target.of(distances.puzzle().goal(), homes.pieces(set)), chunks);
    }

    private int carriedBy(Turn turn, Position position) {
        int carried = 0;
        for (int slot : turn.move().slots()) {
            int piece = homes.pieces().indexOf(position.pieces().charAt(slot));
            carried |= piece < 0 ? 0 : 1 << piece;
        }
        return carried;
    }

    private List<Part> partsOf(List<Integer> route) {
        List<Part> parts = new ArrayList<>();
        int number = start;
        for (int turn : route) {
            int before = homes.turnsTo(solved, number);
            number = homes.after(number, turn);
            int after = homes.turnsTo(solved, number);
            parts.add(after == before ? Part.IN : after > before ? Part.ASIDE : Part.BACK);
        }
        for (int step = parts.indexOf(Part.ASIDE) - 1; step >= 0; step--) {
            parts.set(step, Part.NEAR);
        }
        for (int end = parts.size(), first = end - 1; first >= 0; first--) {
            if (parts.get(first) != Part.IN) {
                end = first;
            } else if (end - first > LONGEST_CHUNK && (first == 0 || parts.get(first - 1) != Part.IN)) {
                lineUp(parts, route, first, end - LONGEST_CHUNK + 1);
            }
        }
        return parts;
    }

    /** Sets the start of a long way in apart, without cutting a double turn in two. */
    private static void lineUp(List<Part> parts, List<Integer> route, int first, int end) {
        int cut = route.get(end).equals(route.get(end - 1)) ? end - 1 : end;
        for (int step = first; step < cut; step++) {
            parts.set(step, Part.NEAR);
        }
    }

    /** Few chunks matter most, then a way back that undoes the way aside, then few changes of disc. */
    private static int effort(Walkthrough walkthrough) {
        List<String> undoing = new ArrayList<>();
        List<String> back = new ArrayList<>();
        String disc = "";
        int hops = 0;
        for (Chunk chunk : walkthrough.chunks()) {
            for (Turn turn : chunk.turns()) {
                if (chunk.part() == Part.ASIDE) {
                    undoing.add(0, turn.inverse().toString());
                } else if (chunk.part() == Part.BACK) {
                    back.add(turn.toString());
                }
                hops += turn.move().name().equals(disc) ? 0 : 1;
                disc = turn.move().name();
            }
        }
        return CHUNK_EFFORT * walkthrough.chunks().size() + (back.equals(undoing) ? 0 : UNEVEN_RETURN_EFFORT) + hops;
    }

    /** For each turn: the case that it leaves, its part, and whether it goes the same way round as the first. */
    private String outlineOf(Walkthrough walkthrough) {
        StringBuilder outline = new StringBuilder();
        Position position = walkthrough.start();
        boolean clockwise = walkthrough.turns().get(0).signedSteps() > 0;
        for (Chunk chunk : walkthrough.chunks()) {
            for (Turn turn : chunk.turns()) {
                position = position.after(turn);
                outline.append(symmetries.representative(position).pieces())
                        .append(chunk.part())
                        .append((turn.signedSteps() > 0) == clockwise);
            }
        }
        return outline.toString();
    }
}
