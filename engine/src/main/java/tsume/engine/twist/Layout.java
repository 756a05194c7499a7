package tsume.engine.twist;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a picture of a puzzle puts things, with the grid turned 45 degrees clockwise as players see it. The origin is
 * the board's centre, and y grows downwards.
 */
public final class Layout {
    public static final int PIECE_RADIUS = 33;

    private static final int STEP = 100;
    private static final int RIM = 7;
    private static final int MARGIN = 4;
    /** The side of the square in a disc's middle that its arrows share. */
    private static final int HUB = 144;

    private static final int LONE_ARROW_RADIUS = 52;

    public record Point(int x, int y) {}

    public record Disc(Ring ring, Point centre, int radius) {}

    /** The mark of a solution's turn on its disc. {@code number} counts from 1. */
    public record Arrow(Turn turn, int number, Point centre, int radius) {}

    private final List<Point> slots = new ArrayList<>();
    private final List<Disc> discs = new ArrayList<>();

    public Layout(Puzzle puzzle) {
        Grid grid = puzzle.grid();
        for (int cell : grid.cellOfSlot()) {
            int across = STEP * (2 * (cell % grid.width()) - grid.width() + 1) / 2;
            int down = STEP * (2 * (cell / grid.width()) - grid.height() + 1) / 2;
            slots.add(new Point(across - down, across + down));
        }
        puzzle.rings().forEach(ring -> discs.add(discAround(ring)));
    }

    public List<Point> slots() {
        return List.copyOf(slots);
    }

    public List<Disc> discs() {
        return List.copyOf(discs);
    }

    /** Half the side of a square that holds the whole picture. */
    public int reach() {
        int reach = 0;
        for (Disc disc : discs) {
            Point centre = disc.centre();
            reach = Math.max(reach, Math.max(Math.abs(centre.x()), Math.abs(centre.y())) + disc.radius());
        }
        return reach + MARGIN;
    }

    /** One arrow a turn. Those on one disc stand in reading order. */
    public List<Arrow> arrows(List<Turn> turns) {
        List<Arrow> arrows = new ArrayList<>();
        for (Disc disc : discs) {
            List<Integer> steps = new ArrayList<>();
            for (int step = 0; step < turns.size(); step++) {
                if (turns.get(step).ring().name().equals(disc.ring().name())) {
                    steps.add(step);
                }
            }
            int columns = (int) Math.ceil(Math.sqrt(steps.size()));
            for (int i = 0; i < steps.size(); i++) {
                // The corners of a hub have the most room, so two arrows take opposite ones.
                int place = steps.size() == 2 ? 3 * i : i;
                int pitch = steps.size() == 2 ? HUB / 2 - 10 : HUB / columns;
                Point centre = new Point(
                        disc.centre().x() + pitch * (2 * (place % columns) - columns + 1) / 2,
                        disc.centre().y() + pitch * (2 * (place / columns) - columns + 1) / 2);
                int radius = columns == 1 ? LONE_ARROW_RADIUS : steps.size() == 2 ? HUB / 4 + 2 : pitch * 4 / 9;
                arrows.add(new Arrow(turns.get(steps.get(i)), steps.get(i) + 1, centre, radius));
            }
        }
        return arrows;
    }

    private Disc discAround(Ring ring) {
        int x = 0;
        int y = 0;
        for (int slot : ring.slots()) {
            x += slots.get(slot).x();
            y += slots.get(slot).y();
        }
        Point centre = new Point(x / ring.slots().size(), y / ring.slots().size());
        Point onOrbit = slots.get(ring.slots().get(0));
        int dx = onOrbit.x() - centre.x();
        int dy = onOrbit.y() - centre.y();
        return new Disc(ring, centre, (int) Math.sqrt(dx * dx + dy * dy) + PIECE_RADIUS + RIM);
    }
}
