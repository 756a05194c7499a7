package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.text.TypedLine;

/**
 * The names that mean more than a tile in one board's text. A wall or an empty cell is a <i>mark</i>. Like tiles, marks
 * that are numbers are read by value.
 *
 * @param same groups of names that match one another
 */
public record Legend(List<String> walls, List<String> empties, List<List<String>> same) {
    public static final Legend NONE = new Legend(List.of(), List.of(), List.of());

    /** That of {@link Board#toString}. */
    public static final Legend NUMBERED = new Legend(List.of(Board.WALL_MARK), List.of(), List.of());

    public Legend {
        for (String empty : empties) {
            refuseIf(holds(walls, empty), empty);
        }
        for (List<String> group : same) {
            if (new HashSet<>(group).size() < 2) {
                throw new BadInput(Problem.LONE_FACE, Text.join(",", group));
            }
            for (String name : group) {
                refuseIf(holds(walls, name) || holds(empties, name) || TileNames.isEmpty(name), name);
            }
        }
    }

    /** Reads every {@code wall}, {@code empty} and {@code same}. */
    public static Legend of(Params params) {
        List<List<String>> same = new ArrayList<>();
        typed(params.all("same")).forEach(names -> same.add(namesIn(names)));
        return new Legend(typed(params.all("wall")), typed(params.all("empty")), same);
    }

    /** Between commas a name may hold spaces. With no commas, spaces set names apart. */
    public static List<String> namesIn(String list) {
        TypedLine line = new TypedLine(1, list);
        return typed(line.fields().size() > 1 ? line.fields() : line.tokens());
    }

    boolean isWall(String cell) {
        return holds(walls, cell);
    }

    boolean marks(String cell) {
        return holds(walls, cell) || holds(empties, cell);
    }

    /** A dot for a mark, and one name for all the faces of a group, so that tiles can be counted in pairs. */
    String meaning(String cell) {
        for (List<String> group : same) {
            if (holds(group, cell)) {
                return group.get(0);
            }
        }
        return marks(cell) ? "." : cell;
    }

    /** The cells of a packed row: one a character, but a mark such as {@code -1} stays whole. */
    List<String> unpack(String row) {
        List<String> cells = Symbols.of(row);
        List<String> marks = new ArrayList<>(walls);
        marks.addAll(empties);
        for (String mark : marks) {
            List<String> parts = Symbols.of(mark);
            for (int x = 0; parts.size() > 1 && x + parts.size() <= cells.size() && x < Size.MAX_WIDTH; x++) {
                if (cells.subList(x, x + parts.size()).equals(parts)) {
                    cells.subList(x, x + parts.size()).clear();
                    cells.add(x, mark);
                }
            }
        }
        return cells;
    }

    private static List<String> typed(List<String> texts) {
        List<String> names = new ArrayList<>();
        texts.forEach(text -> names.add(Text.plain(text).trim()));
        names.removeIf(String::isEmpty);
        return names;
    }

    private static boolean holds(List<String> names, String cell) {
        String wanted = names.isEmpty() ? "" : key(cell);
        for (String name : names) {
            if (key(name).equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    private static String key(String name) {
        String sign = name.startsWith("-") ? "-" : "";
        int value = Text.value(name.substring(sign.length()));
        return value < 0 ? Symbols.identity(name) : sign + value;
    }

    private static void refuseIf(boolean taken, String name) {
        if (taken) {
            throw new BadInput(Problem.TWO_MEANINGS, name);
        }
    }
}
