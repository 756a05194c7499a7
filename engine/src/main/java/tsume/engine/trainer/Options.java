package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Reads and writes the options that several modes' addresses have. */
final class Options {
    private Options() {}

    /** From {@code depth=5,6}, in order and each once. */
    static List<Integer> depths(Params params, PuzzleTables tables) {
        return depths(params.get("depth"), nearest(tables), tables);
    }

    static List<Integer> depths(String listed, int least, PuzzleTables tables) {
        List<Integer> depths = new ArrayList<>();
        for (String item : listed.isEmpty() ? List.<String>of() : Text.split(listed, ",")) {
            int depth = Text.number(item, least, tables.distances().greatest());
            if (!depths.contains(depth)) {
                depths.add(depth);
            }
        }
        depths.sort(Comparator.naturalOrder());
        return depths;
    }

    /** The least distance to deal. A puzzle whose turns change nothing has only its goal. */
    static int nearest(PuzzleTables tables) {
        return Math.min(1, tables.distances().greatest());
    }

    /** Commas set the positions apart, or else the cells of a single one. */
    static List<Position> positions(Params params, String name, PuzzleTables tables, int most) {
        List<String> texts = params.has(name) ? Text.split(params.get(name), ",") : List.of();
        List<Position> positions = new ArrayList<>();
        try {
            if (texts.size() > most) {
                throw new BadInput(Problem.TOO_MANY_ITEMS, texts.size(), most);
            }
            texts.forEach(text -> positions.add(tables.puzzle().parsePosition(text)));
        } catch (BadInput asList) {
            try {
                positions.clear();
                positions.add(tables.puzzle().parsePosition(params.get(name)));
            } catch (BadInput asOne) {
                throw asList;
            }
        }
        positions.forEach(position -> solvable(position, tables));
        return positions;
    }

    static Position solvable(Position position, PuzzleTables tables) {
        if (!tables.distances().canSolve(position)) {
            throw new BadInput(Problem.POSITION_UNSOLVABLE, tables.puzzle().format(position));
        }
        return position;
    }

    /** One item, or none for an empty list. */
    static List<String> item(String name, List<?> values) {
        return values.isEmpty() ? List.of() : List.of(name + "=" + Text.join(",", values));
    }

    static List<String> item(String name, List<Position> positions, Puzzle puzzle) {
        List<String> texts = new ArrayList<>();
        positions.forEach(position -> texts.add(puzzle.format(position)));
        return item(name, texts);
    }

    /** The first items, and then those of a waypoint and of a grading's query. */
    static List<String> items(
            List<String> first, Optional<Position> waypoint, Optional<String> grading, Puzzle puzzle) {
        List<String> items = new ArrayList<>(first);
        waypoint.ifPresent(via -> items.add("via=" + puzzle.format(via)));
        grading.ifPresent(query -> items.addAll(Text.split(query, "&")));
        return items;
    }

    static List<String> both(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
