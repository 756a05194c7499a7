package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Problem;

/** An immutable Shisen-Sho position. Kinds are numbered from 1, and 0 is an empty cell. */
public final class Board {
    /** Enough for every cell of the largest board to have a kind of its own. */
    public static final int MAX_KIND = Size.MAX_WIDTH * Size.MAX_HEIGHT;

    private final Size size;
    private final int[] kinds;

    /** Takes over {@code kinds}, which is by cell index. */
    Board(Size size, int[] kinds) {
        this.size = size;
        this.kinds = kinds;
    }

    public static Board of(int[][] rows) {
        if (rows.length == 0) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        for (int y = 1; y < rows.length; y++) {
            if (rows[y].length != rows[0].length) {
                throw new BadInput(
                        Problem.RAGGED_ROW, y + 1, y + 1, Arrays.toString(rows[y]), rows[y].length, rows[0].length);
            }
        }
        Size size = new Size(rows[0].length, rows.length);
        int[] kinds = new int[size.indexes()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                if (rows[y][x] < 0 || rows[y][x] > MAX_KIND) {
                    throw new BadInput(Problem.BAD_NUMBER, rows[y][x], 0, MAX_KIND);
                }
                kinds[new Cell(x + 1, y + 1).index()] = rows[y][x];
            }
        }
        return new Board(size, kinds);
    }

    /** Reads the board notation. {@link NamedBoard#parse} also keeps the names of the kinds. */
    public static Board parse(String text) {
        return NamedBoard.parse(text).board();
    }

    public Size size() {
        return size;
    }

    public int kind(Cell cell) {
        if (!size.contains(cell)) {
            throw new BadInput(Problem.CELL_OFF_BOARD, cell, new Cell(size.width(), size.height()));
        }
        return kinds[cell.index()];
    }

    public int[][] rows() {
        int[][] rows = new int[size.height()][];
        for (int y = 0; y < rows.length; y++) {
            int start = new Cell(1, y + 1).index();
            rows[y] = Arrays.copyOfRange(kinds, start, start + size.width());
        }
        return rows;
    }

    /** The occupied cells, in reading order. */
    public List<Cell> tiles() {
        List<Cell> tiles = new ArrayList<>();
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] != 0) {
                tiles.add(Cell.at(cell));
            }
        }
        return tiles;
    }

    public boolean isCleared() {
        return highestKind() == 0;
    }

    /** The best free path between two tiles of any kinds, or the reason why there is none. */
    public Link link(Cell a, Cell b) {
        requireTwoTiles(a, b);
        return Router.link(size, kinds, a.index(), b.index());
    }

    public boolean allows(Move move) {
        Cell a = move.first();
        Cell b = move.second();
        requireTwoTiles(a, b);
        Occupancy occupancy = new Occupancy(size);
        occupancy.load(kinds);
        return kind(a) == kind(b) && occupancy.links(a.index(), b.index());
    }

    /** Every legal move, in reading order. */
    public List<Move> moves() {
        Pairs pairs = pairs();
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < pairs.legalCount(); i++) {
            moves.add(Pairs.move(pairs.legal(i)));
        }
        moves.sort(Comparator.comparingInt(
                move -> Pairs.of(move.first().index(), move.second().index())));
        return moves;
    }

    /** The first legal pair of the first kind, in reading order, that has one. */
    public Optional<Move> hint() {
        Pairs pairs = pairs();
        return pairs.legalCount() == 0 ? Optional.empty() : Optional.of(Pairs.move(pairs.hinted()));
    }

    /** Whether tiles remain and no two of them can leave. */
    public boolean isStuck() {
        return !isCleared() && pairs().legalCount() == 0;
    }

    /** The board after a legal move, before any tile falls. */
    public Board after(Move move) {
        if (!allows(move)) {
            throw new BadInput(Problem.BAD_MOVE, move);
        }
        int[] after = copyOfKinds();
        after[move.first().index()] = 0;
        after[move.second().index()] = 0;
        return new Board(size, after);
    }

    public Board settled(Gravity gravity) {
        int[] settled = copyOfKinds();
        gravity.settle(size, settled);
        return new Board(size, settled);
    }

    public int[] copyOfKinds() {
        return Arrays.copyOf(kinds, kinds.length);
    }

    int highestKind() {
        int highest = 0;
        for (int kind : kinds) {
            highest = Math.max(highest, kind);
        }
        return highest;
    }

    private Pairs pairs() {
        Pairs pairs = new Pairs(size, kinds, highestKind());
        pairs.reload();
        return pairs;
    }

    private void requireTwoTiles(Cell a, Cell b) {
        if (kind(a) == 0 || kind(b) == 0) {
            throw new BadInput(Problem.EMPTY_CELL, kind(a) == 0 ? a : b);
        }
        if (a.equals(b)) {
            throw new BadInput(Problem.SAME_CELL, a);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && size.equals(board.size) && Arrays.equals(kinds, board.kinds);
    }

    /** The same on every platform and in every release: it seeds the shuffles that saved games replay. */
    @Override
    public int hashCode() {
        int hash = size.width();
        for (int kind : kinds) {
            hash = hash * 0x01000193 + kind;
        }
        return hash;
    }

    /** One line of board notation that is also safe in a page address: {@code 1,2/2,1}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : rows()) {
            text.append(text.length() == 0 ? "" : "/");
            for (int x = 0; x < row.length; x++) {
                text.append(x == 0 ? "" : ",");
                // A lone column has no commas, so a two-digit kind would be read as two cells.
                text.append(row.length == 1 && row[x] > 9 ? "\"" + row[x] + "\"" : Integer.toString(row[x]));
            }
        }
        return text.toString();
    }
}
