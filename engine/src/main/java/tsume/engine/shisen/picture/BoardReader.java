package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.shisen.Size;

/** Reads a board from a screenshot of any game: proposes grids, sorts the cells of each, and keeps the best. */
public final class BoardReader {
    /** Several times the largest board. A finer grid is the grain of a texture. */
    private static final int MOST_CELLS = 2500;

    private static final int SMALLEST_CELL = 6;
    private static final Size LARGEST = new Size(Size.MAX_WIDTH, Size.MAX_HEIGHT);

    private record Candidate(Grid grid, Sorting sorting) {
        boolean isConvincing() {
            return sorting.isDeal() && sorting.evenness() >= 8 && sorting.unsure.size() <= 2;
        }

        /** Parts of tiles repeat more than whole ones do, so larger cells count for more. */
        double merit() {
            return sorting.evenness() * grid.cellWidth() * grid.cellHeight() / (1 + sorting.unsure.size() / 8.0);
        }
    }

    private final Picture picture;
    private final Optional<Box> frame;
    private final Optional<Size> size;

    private BoardReader(Picture picture, Optional<Box> frame, Optional<Size> size) {
        this.picture = picture;
        this.frame = frame;
        this.size = size;
    }

    /**
     * A {@code frame} says where the board's edges are, and the reading then keeps its empty outer rows and columns.
     * Without a frame, {@code size} only rules out larger boards.
     */
    public static BoardReading read(Picture picture, Optional<Box> frame, Optional<Size> size) {
        Box bounds = picture.bounds();
        Box box = frame.orElse(bounds);
        if (box.right() > bounds.right() || box.bottom() > bounds.bottom()) {
            throw new BadInput(Problem.BOX_OFF_PICTURE, box, bounds.width() + "x" + bounds.height());
        }
        BoardReader reader = new BoardReader(picture, frame, size);
        return reader.reading(reader.best().orElseThrow(() -> new BadInput(Problem.NO_BOARD_IN_PICTURE)));
    }

    private boolean isGridGiven() {
        return frame.isPresent() && size.isPresent();
    }

    private Optional<Candidate> best() {
        Optional<Candidate> best = Optional.empty();
        for (Grid grid : grids()) {
            Candidate candidate = new Candidate(grid, Sorter.sort(picture, grid, isGridGiven()));
            if (isAcceptable(candidate)
                    && (best.isEmpty() || candidate.merit() > best.get().merit())) {
                best = Optional.of(candidate);
                if (candidate.isConvincing()) {
                    break;
                }
            }
        }
        return best;
    }

    private boolean isAcceptable(Candidate candidate) {
        if (isGridGiven()) {
            return !candidate.sorting.kinds.isEmpty();
        }
        // A few specks of a photograph may pair up by chance.
        boolean speck = candidate.sorting.evenness() < 8 && candidate.grid.cells() > 30 * candidate.sorting.tiles();
        // A real board that is too large should be refused for its size.
        return candidate.sorting.isDeal()
                && !speck
                && (candidate.sorting.extent().fits(size.orElse(LARGEST))
                        || (size.isEmpty() && candidate.isConvincing()));
    }

    /** A frame that was placed by hand is a little off, so a lattice that agrees with it comes first. */
    private List<Grid> grids() {
        List<Grid> grids = new ArrayList<>(Lattices.in(picture, frame.orElse(picture.bounds())));
        frame.ifPresent(box -> grids.replaceAll(grid -> grid.within(box)));
        if (frame.isPresent() && size.isPresent()) {
            grids.removeIf(grid -> !grid.has(size.get()));
            grids.add(Grid.over(frame.get(), size.get().width(), size.get().height()));
        }
        grids.removeIf(
                grid -> grid.cells() > MOST_CELLS || Math.min(grid.cellWidth(), grid.cellHeight()) < SMALLEST_CELL);
        return grids;
    }

    private BoardReading reading(Candidate found) {
        Extent whole = new Extent(0, 0, found.grid.columns() - 1, found.grid.rows() - 1);
        boolean keepsMargins = frame.isPresent() && whole.fits(LARGEST);
        Extent extent = keepsMargins ? whole : found.sorting.extent();
        return new BoardReading(
                found.grid.part(extent).box(picture.bounds()), extent.size(), found.sorting.marks(extent));
    }
}
