package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;

/**
 * An immutable Shisen-Sho position with its rules. Its tiles have slid as far as those let them. Faces are numbered
 * from 1, and 0 is an empty cell.
 */
public final class Board {
    /** Enough for every cell of the largest board to have a kind of its own. */
    public static final int MAX_KIND = Size.MAX_WIDTH * Size.MAX_HEIGHT;

    /** Stands in place of a face. A wall blocks paths, and never moves or leaves. */
    public static final int WALL = -1;

    /** How {@link #toString} writes a wall. A hash would end a page address. */
    static final String WALL_MARK = "x";

    private final Size size;
    private final int[] faces;
    private final Rules rules;
    private final int tileCount;

    /** Takes over {@code faces}, which is by cell index. */
    Board(Size size, int[] faces, Rules rules) {
        rules.slide().settle(size, faces);
        this.size = size;
        this.faces = faces;
        this.rules = rules;
        int count = 0;
        for (int face : faces) {
            count += face > 0 ? 1 : 0;
        }
        tileCount = count;
    }

    /** A board under the standard rules. */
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
        int[] faces = new int[size.indexes()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                if (rows[y][x] < WALL || rows[y][x] > MAX_KIND) {
                    throw new BadInput(Problem.BAD_NUMBER, rows[y][x], 0, MAX_KIND);
                }
                faces[new Cell(x + 1, y + 1).index()] = rows[y][x];
            }
        }
        return new Board(size, faces, Rules.STANDARD);
    }

    /** Reads the board notation. {@link NamedBoard#parse} also keeps the names of the faces. */
    public static Board parse(String text) {
        return NamedBoard.parse(text).board();
    }

    /** Reads back what {@link #toString} wrote, walls included. Unlike {@link #parse}, it forgives nothing. */
    public static Board ofNumbered(String text) {
        List<String> lines = Text.split(text, "/");
        int[][] rows = new int[lines.size()][];
        for (int y = 0; y < rows.length; y++) {
            List<String> cells = Text.split(lines.get(y), ",");
            rows[y] = new int[cells.size()];
            for (int x = 0; x < cells.size(); x++) {
                rows[y][x] = readFace(cells.get(x), cells.size() == 1);
            }
        }
        return of(rows);
    }

    private static int readFace(String written, boolean alone) {
        if (written.equals(WALL_MARK)) {
            return WALL;
        }
        int face = Text.digits(alone ? Text.trimmed(written, "\"") : written);
        if (face < 0 || !written.equals(writeFace(face, alone))) {
            throw new BadInput(Problem.BAD_NUMBER, written, 0, MAX_KIND);
        }
        return face;
    }

    /** A lone column has no commas, so {@link #parse} would read a bare two-digit kind as two cells. */
    private static String writeFace(int face, boolean alone) {
        return face == WALL ? WALL_MARK : alone && face > 9 ? "\"" + face + "\"" : Integer.toString(face);
    }

    /** Reads back what {@link #query} wrote. */
    public static Board ofQuery(String query) {
        Params params = Params.parse(query);
        return ofNumbered(params.get("tiles")).under(Rules.of(params));
    }

    /** The same tiles under other rules, after the slide that comes before the first move. */
    public Board under(Rules other) {
        return new Board(size, Arrays.copyOf(faces, faces.length), other);
    }

    public Size size() {
        return size;
    }

    public Rules rules() {
        return rules;
    }

    /** What a cell shows: a face, 0 or {@link #WALL}. */
    public int face(Cell cell) {
        if (!size.contains(cell)) {
            throw new BadInput(Problem.CELL_OFF_BOARD, cell, new Cell(size.width(), size.height()));
        }
        return faces[cell.index()];
    }

    /** A number that is equal for tiles that match, or 0 where there is no tile. */
    public int kind(Cell cell) {
        return rules.matching().kindOf(Math.max(0, face(cell)));
    }

    /** The {@link #face} of each cell. */
    public int[][] rows() {
        int[][] rows = new int[size.height()][];
        for (int y = 0; y < rows.length; y++) {
            int start = new Cell(1, y + 1).index();
            rows[y] = Arrays.copyOfRange(faces, start, start + size.width());
        }
        return rows;
    }

    /** The cells that hold a tile, in reading order. */
    public List<Cell> tiles() {
        return cells(1);
    }

    public int tileCount() {
        return tileCount;
    }

    public List<Cell> walls() {
        return cells(WALL);
    }

    public boolean isCleared() {
        return tileCount == 0;
    }

    /** The best free path between two tiles of any kinds, or the reason why there is none. */
    public Link link(Cell a, Cell b) {
        requireTwoTiles(a, b);
        return Router.link(size, rules, faces, a.index(), b.index());
    }

    public boolean allows(Move move) {
        Cell a = move.first();
        Cell b = move.second();
        requireTwoTiles(a, b);
        Occupancy occupancy = new Occupancy(size, rules);
        occupancy.load(faces);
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

    /** The board after a legal move and the slide that follows it. */
    public Board after(Move move) {
        if (!allows(move)) {
            throw new BadInput(Problem.BAD_MOVE, move);
        }
        int[] after = Arrays.copyOf(faces, faces.length);
        after[move.first().index()] = 0;
        after[move.second().index()] = 0;
        return new Board(size, after, rules);
    }

    /** By cell index: each tile's kind, 0 or {@link #WALL}. */
    public int[] copyOfKinds() {
        int[] kinds = new int[faces.length];
        for (int cell = 0; cell < faces.length; cell++) {
            kinds[cell] = rules.matching().kindOf(faces[cell]);
        }
        return kinds;
    }

    /** No kind has a higher number either. */
    public int highestFace() {
        int highest = 0;
        for (int face : faces) {
            highest = Math.max(highest, face);
        }
        return highest;
    }

    /** The tiles and walls as an address names them: {@code tiles=1,x,1&wall=x}. */
    public String tilesQuery() {
        return "tiles=" + this + (walls().isEmpty() ? "" : "&wall=" + WALL_MARK);
    }

    /** The {@link #tilesQuery} with the rules. */
    public String query() {
        return tilesQuery() + rules.query();
    }

    private List<Cell> cells(int sign) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < faces.length; cell++) {
            if (Integer.signum(faces[cell]) == sign) {
                cells.add(Cell.at(cell));
            }
        }
        return cells;
    }

    private Pairs pairs() {
        Pairs pairs = new Pairs(size, rules, copyOfKinds(), highestFace());
        pairs.reload();
        return pairs;
    }

    private void requireTwoTiles(Cell a, Cell b) {
        if (kind(a) == 0 || kind(b) == 0) {
            Cell bare = kind(a) == 0 ? a : b;
            throw new BadInput(face(bare) == WALL ? Problem.WALL_CELL : Problem.EMPTY_CELL, bare);
        }
        if (a.equals(b)) {
            throw new BadInput(Problem.SAME_CELL, a);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Board board
                        && size.equals(board.size)
                        && Arrays.equals(faces, board.faces)
                        && rules.equals(board.rules));
    }

    /** The same on every platform and in every release: it seeds the shuffles that saved games replay. */
    @Override
    public int hashCode() {
        int hash = size.width();
        for (int face : faces) {
            hash = hash * 0x01000193 + face;
        }
        return hash;
    }

    /** One line of board notation that is also safe in a page address: {@code 1,2/2,1}, with {@code x} for a wall. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : rows()) {
            text.append(text.length() == 0 ? "" : "/");
            for (int x = 0; x < row.length; x++) {
                text.append(x == 0 ? "" : ",").append(writeFace(row[x], row.length == 1));
            }
        }
        return text.toString();
    }
}
