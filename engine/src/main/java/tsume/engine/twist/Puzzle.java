package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.typed.TypedLine;

/** A flat twist puzzle as data: the pieces' goal, the rings that move them, and its picture. */
public record Puzzle(String name, Position goal, List<Ring> rings, Picture picture, Extras extras) {
    public Puzzle {
        rings = List.copyOf(rings);
    }

    public Grid grid() {
        return picture.grid();
    }

    public String label(char piece) {
        return picture.label(piece);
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
        StringBuilder content = new StringBuilder(metric + " " + extras.sampler() + " " + Text.join("/", rows(goal)));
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
        return new Puzzle(name, other, rings, picture, extras);
    }

    public Puzzle with(Picture other) {
        return new Puzzle(name, goal, rings, other, extras);
    }

    public Puzzle with(Extras other) {
        return new Puzzle(name, goal, rings, picture, other);
    }

    /** Its name and rules alone. */
    public Puzzle plain() {
        return with(new Picture(grid(), picture.longNames())).with(Extras.NONE);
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
        return new Puzzle(name, new Position(goal.toString()), List.of(), new Picture(grid, List.of()), Extras.NONE);
    }

    /** This puzzle with one more ring, through these grid cells clockwise. */
    public Puzzle withRing(String ringName, int... cells) {
        List<Integer> slots = new ArrayList<>();
        for (int cell : cells) {
            if (grid().slotAt(cell) < 0 || slots.contains(grid().slotAt(cell))) {
                throw new IllegalArgumentException("Ring " + ringName + " cannot pass through cell " + cell);
            }
            slots.add(grid().slotAt(cell));
        }
        return withRing(new Ring(ringName, List.of(slots)));
    }

    Puzzle withRing(Ring ring) {
        List<Ring> more = new ArrayList<>(rings);
        more.add(ring);
        return new Puzzle(name, goal, more, picture, extras);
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
        return Text.join(picture.longNames().isEmpty() ? "" : "/", rows(position));
    }

    List<String> rows(Position position) {
        List<String> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        for (int cell = 0; cell < grid().cells(); cell++) {
            int slot = grid().slotAt(cell);
            row.add(label(slot < 0 ? Grid.UNUSED : position.pieces().charAt(slot)));
            if (row.size() == grid().width()) {
                rows.add(Text.join(picture.longNames().isEmpty() ? "" : " ", row));
                row.clear();
            }
        }
        return rows;
    }
}
