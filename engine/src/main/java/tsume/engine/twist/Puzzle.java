package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

/**
 * A flat twist puzzle as data: slots on a grid, the pieces' goal, and the rings that move them.
 *
 * @param longNames the names, such as {@code 10} or an emoji, that do not fit a position's one character a piece
 */
public record Puzzle(String name, Grid grid, Position goal, List<Ring> rings, List<String> longNames, Sampler sampler) {
    /** Private-use characters stand for the long names. */
    static final char FIRST_LONG_NAME = '\uE000';

    public Puzzle {
        rings = List.copyOf(rings);
        longNames = List.copyOf(longNames);
    }

    public Puzzle(String name, Grid grid, Position goal, List<Ring> rings) {
        this(name, grid, goal, rings, List.of(), Sampler.OUTWARD);
    }

    static boolean standsForLongName(char piece) {
        return piece >= FIRST_LONG_NAME && piece < FIRST_LONG_NAME + FlatFormat.MAX_SIDE * FlatFormat.MAX_SIDE;
    }

    /** What to show for one of a position's characters. */
    public String label(char piece) {
        return standsForLongName(piece) ? longNames.get(piece - FIRST_LONG_NAME) : String.valueOf(piece);
    }

    /** The ways to lay the pieces on the slots, reachable or not. */
    public double arrangements() {
        double arrangements = 1;
        int placed = 0;
        for (char piece : goal.distinctPieces().toCharArray()) {
            for (int copy = 1; copy <= goal.count(piece); copy++) {
                arrangements = arrangements * ++placed / copy;
            }
        }
        return arrangements;
    }

    /**
     * Sixteen hexadecimal digits that keep one puzzle's stored entries apart from another's. They come from all that
     * gives positions, turns and seeds their meaning, and not from the name or the looks. They must never change.
     */
    public String identity(Metric metric) {
        StringBuilder content = new StringBuilder(metric + " " + sampler + " " + Text.join("/", rows(goal)));
        for (Ring ring : rings) {
            content.append('\n').append(ring.name());
            ring.cycles().forEach(cycle -> content.append(':').append(Text.join(" ", cycle)));
        }
        return hash(content, 0x9E3779B1) + hash(content, 0x85EBCA6B);
    }

    private static String hash(CharSequence text, int multiplier) {
        int hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * multiplier;
            hash ^= hash >>> 15;
        }
        String digits = Integer.toHexString(hash);
        return "0".repeat(Integer.SIZE / 4 - digits.length()) + digits;
    }

    public Puzzle withGoal(Position other) {
        return new Puzzle(name, grid, other, rings, longNames, sampler);
    }

    public Puzzle withSampler(Sampler other) {
        return new Puzzle(name, grid, goal, rings, longNames, other);
    }

    /** A puzzle with no rings yet, from a picture of its goal: {@code x} is no slot and a dot is a blank. */
    public static Puzzle drawn(String name, String... rows) {
        String picture = Text.join("", List.of(rows));
        List<Integer> cells = new ArrayList<>();
        StringBuilder goal = new StringBuilder();
        for (int cell = 0; cell < picture.length(); cell++) {
            if (picture.charAt(cell) != Grid.UNUSED) {
                cells.add(cell);
                goal.append(picture.charAt(cell));
            }
        }
        Grid grid = new Grid(rows[0].length(), rows.length, cells);
        return new Puzzle(name, grid, new Position(goal.toString()), List.of());
    }

    /** This puzzle with one more ring, through these grid cells clockwise. */
    public Puzzle withRing(String ringName, int... cells) {
        List<Integer> slots = new ArrayList<>();
        for (int cell : cells) {
            if (grid.slotAt(cell) < 0 || slots.contains(grid.slotAt(cell))) {
                throw new IllegalArgumentException("Ring " + ringName + " cannot pass through cell " + cell);
            }
            slots.add(grid.slotAt(cell));
        }
        return withRing(new Ring(ringName, List.of(slots)));
    }

    Puzzle withRing(Ring ring) {
        List<Ring> more = new ArrayList<>(rings);
        more.add(ring);
        return new Puzzle(name, grid, goal, more, longNames, sampler);
    }

    public List<Turn> turns(Metric metric) {
        List<Turn> turns = new ArrayList<>();
        for (Ring ring : rings) {
            for (int steps = 1; steps < ring.order(); steps++) {
                if (metric.allows(steps, ring.order())) {
                    turns.add(new Turn(ring, steps));
                }
            }
        }
        return turns;
    }

    /** Reads one of the metric's turns, in either case. {@code R12} will do for {@code R1^2}, unless it is a name. */
    public Turn parseTurn(String text, Metric metric) {
        String typed = Text.plain(text).trim();
        for (String mark : List.of(Turn.POWER, "")) {
            for (Turn turn : turns(metric)) {
                if (turn.toString().replace(Turn.POWER, mark).equalsIgnoreCase(typed)) {
                    return turn;
                }
            }
        }
        throw new BadInput(Problem.BAD_CHOICE, text, Text.join(" ", turns(metric)));
    }

    /** Reads a position in either case, with or without the unused cells. Spaces and slashes may set rows apart. */
    public Position parsePosition(String text) {
        return parsePosition(text, new Notes());
    }

    public Position parsePosition(String text, Notes notes) {
        return new PositionText(this, TypedLine.allOf(text), notes).read();
    }

    /** The text of each position in a list, with the number of its first line. */
    public List<TypedLine> splitPositions(String list, Notes notes) {
        List<TypedLine> positions = new PositionText(this, TypedLine.allOf(list, list.length()), notes).positions();
        // A lone position keeps its empty rows, which may be part of its grid.
        return positions.size() == 1 ? List.of(new TypedLine(positions.get(0).number(), list)) : positions;
    }

    /** The cells in reading order: {@code x..x.GB..KR.x..x}, or {@code 1 2 3/4 5 10} where some names are long. */
    public String format(Position position) {
        return Text.join(longNames.isEmpty() ? "" : "/", rows(position));
    }

    List<String> rows(Position position) {
        List<String> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        for (int cell = 0; cell < grid.cells(); cell++) {
            int slot = grid.slotAt(cell);
            row.add(label(slot < 0 ? Grid.UNUSED : position.pieces().charAt(slot)));
            if (row.size() == grid.width()) {
                rows.add(Text.join(longNames.isEmpty() ? "" : " ", row));
                row.clear();
            }
        }
        return rows;
    }
}
