package tsume.engine.twist.picture;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Geometry;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Where a picture of a puzzle puts things. The origin is the board's centre, and y grows downwards. */
public final class Layout {
    public static final int PIECE_RADIUS = 33;

    private static final int RIM = 7;
    private static final int MARGIN = 4;

    public record Point(int x, int y) {
        private Point enclosing(Point centre, int radius) {
            return new Point(Math.max(x, Math.abs(centre.x) + radius), Math.max(y, Math.abs(centre.y) + radius));
        }

        private int distanceTo(Point other) {
            return (int) Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
        }
    }

    public record Disc(Move move, Point centre, int radius) {}

    /** The mark of a solution's turn on its disc. {@code number} counts from 1. */
    public record Arrow(Turn turn, int number, Point centre, int radius) {}

    /** The square grid that a disc's arrows share. They take every {@code stride}th place of it. */
    private record Hub(int columns, int stride, int pitch, int radius) {
        private static final int SIDE = 144;

        /** Pieces crowd the sides of a hub, so arrows keep to its corners and middle while they can. */
        static Hub holding(int arrows) {
            return switch (arrows) {
                case 0, 1 -> new Hub(1, 1, 0, 52);
                case 2 -> new Hub(2, 3, 62, 38);
                case 3, 4 -> new Hub(2, 1, 72, 32);
                case 5 -> new Hub(3, 2, 46, 29);
                default -> {
                    int columns = (int) Math.ceil(Math.sqrt(arrows));
                    yield new Hub(columns, 1, SIDE / columns, SIDE / columns * 3 / 8);
                }
            };
        }

        Point place(int arrow, Point centre) {
            int place = arrow * stride;
            return new Point(
                    centre.x() + pitch * (2 * (place % columns) - columns + 1) / 2,
                    centre.y() + pitch * (2 * (place / columns) - columns + 1) / 2);
        }
    }

    private final List<Point> slots = new ArrayList<>();
    private final List<Disc> discs = new ArrayList<>();

    public Layout(Puzzle puzzle) {
        Grid grid = puzzle.grid();
        Geometry geometry = puzzle.picture().geometry();
        // Turning by 45 degrees adds and subtracts the two offsets, each over the root of two.
        int stepAcross = geometry.tilted() ? geometry.across() * 71 / 100 : geometry.across();
        int stepDown = geometry.tilted() ? geometry.down() * 71 / 100 : geometry.down();
        for (int cell : grid.cellOfSlot()) {
            int across = stepAcross * (2 * (cell % grid.width()) - grid.width() + 1) / 2;
            int down = stepDown * (2 * (cell / grid.width()) - grid.height() + 1) / 2;
            slots.add(geometry.tilted() ? new Point(across - down, across + down) : new Point(across, down));
        }
        for (Move move : puzzle.moves()) {
            if (!slides(move)) {
                discs.add(discAround(move));
            }
        }
    }

    public boolean piecesOverlap() {
        boolean overlap = false;
        for (int slot = 0; slot < slots.size(); slot++) {
            for (Point other : slots.subList(0, slot)) {
                overlap |= other.distanceTo(slots.get(slot)) < 2 * PIECE_RADIUS;
            }
        }
        return overlap;
    }

    /** Whether one clockwise step of a disc would carry each of the move's pieces to its next slot. */
    public boolean turnsAsADisc(Move move) {
        List<Integer> cycle = move.slots();
        Point centre = discAround(move).centre();
        double sine = Math.sin(2 * Math.PI / cycle.size());
        double cosine = Math.cos(2 * Math.PI / cycle.size());
        boolean round = move.cycles().size() == 1;
        for (int i = 0; i < cycle.size(); i++) {
            int x = slots.get(cycle.get(i)).x() - centre.x();
            int y = slots.get(cycle.get(i)).y() - centre.y();
            Point turned =
                    new Point(centre.x() + (int) (x * cosine - y * sine), centre.y() + (int) (x * sine + y * cosine));
            round &= turned.distanceTo(slots.get(cycle.get((i + 1) % cycle.size()))) <= RIM;
        }
        return round;
    }

    public List<Point> slots() {
        return List.copyOf(slots);
    }

    /** One for each move that does not slide along a line. */
    public List<Disc> discs() {
        return List.copyOf(discs);
    }

    /** Half the side of a square that holds the whole picture. */
    public int reach() {
        return Math.max(corner().x(), corner().y());
    }

    /** The lower right corner of a rectangle round the origin that holds the whole picture. */
    public Point corner() {
        Point corner = new Point(0, 0);
        for (Disc disc : discs) {
            corner = corner.enclosing(disc.centre(), disc.radius() + MARGIN);
        }
        for (Point slot : slots) {
            corner = corner.enclosing(slot, PIECE_RADIUS + RIM + MARGIN);
        }
        return corner;
    }

    /** One arrow a turn. Those on one disc stand in reading order. */
    public List<Arrow> arrows(List<Turn> turns) {
        List<Arrow> arrows = new ArrayList<>();
        for (Disc disc : discs) {
            List<Integer> steps = new ArrayList<>();
            for (int step = 0; step < turns.size(); step++) {
                if (turns.get(step).move().name().equals(disc.move().name())) {
                    steps.add(step);
                }
            }
            Hub hub = Hub.holding(steps.size());
            for (int i = 0; i < steps.size(); i++) {
                int step = steps.get(i);
                arrows.add(new Arrow(turns.get(step), step + 1, hub.place(i, disc.centre()), hub.radius()));
            }
        }
        return arrows;
    }

    /** Whether it runs along a straight line, as a row that wraps round does. */
    private boolean slides(Move move) {
        Point first = slots.get(move.slots().get(0));
        Point second = slots.get(move.slots().get(1));
        boolean straight = move.slots().size() > 2;
        for (int slot : move.slots()) {
            Point point = slots.get(slot);
            straight &= (point.x() - first.x()) * (second.y() - first.y())
                    == (point.y() - first.y()) * (second.x() - first.x());
        }
        return straight;
    }

    private Disc discAround(Move move) {
        int x = 0;
        int y = 0;
        for (int slot : move.slots()) {
            x += slots.get(slot).x();
            y += slots.get(slot).y();
        }
        Point centre = new Point(x / move.slots().size(), y / move.slots().size());
        Point onOrbit = slots.get(move.slots().get(0));
        return new Disc(move, centre, onOrbit.distanceTo(centre) + PIECE_RADIUS + RIM);
    }
}
