package tsume.engine.shisen.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import tsume.engine.Rng;
import tsume.engine.shisen.Size;

/** Draws a made-up game. The seed chooses everything, and a test then changes what it is about. */
final class Screenshot {
    static final int WALL = -1;
    static final int BLANK_FACE = 99;

    private static final int TOOLBAR = 44;

    private final int seed;
    TileSet tiles;
    Backdrop backdrop;
    int[][] rows;
    double cellWidth;
    double cellHeight;
    /** As a share of a cell. */
    double gap;

    int noise;
    boolean jpeg;
    /** Each is a cell's column and row, from 0. */
    final List<int[]> lit = new ArrayList<>();

    final List<int[]> pointers = new ArrayList<>();
    /** Kinds that are drawn in a way of their own. */
    final Map<Integer, Consumer<Graphics2D>> special = new HashMap<>();

    private final int margin;

    Screenshot(int seed) {
        this.seed = seed;
        Rng rng = new Rng(seed, 0);
        tiles = rng.pick(List.of(TileSet.values()));
        backdrop = rng.pick(List.of(Backdrop.values()));
        cellWidth = 30 + rng.below(400) / 10.0;
        cellHeight = cellWidth * (tiles == TileSet.MAHJONG ? 1.3 : 1 + rng.below(3) / 10.0);
        gap = tiles == TileSet.MAHJONG ? 0 : rng.below(3) * 0.06;
        noise = rng.below(3) * 3;
        jpeg = rng.below(3) == 0;
        margin = 10 + rng.below(90);
        deal(6 + 2 * rng.below(5), 5 + rng.below(4), 4 + rng.below(4) / 3 * 4, rng.below(3) * 25);
    }

    /** Shuffles kinds of {@code copies} tiles, and takes away about {@code cleared} in a hundred of the pairs. */
    Screenshot deal(int width, int height, int copies, int cleared) {
        Rng rng = new Rng(seed, -1);
        int[] cells = new int[width * height];
        for (int i = 0; i + 1 < cells.length; i += 2) {
            Arrays.fill(cells, i, i + 2, rng.below(100) < cleared ? 0 : i / copies + 1);
        }
        rng.shuffle(cells, cells.length);
        rows = new int[height][];
        Arrays.setAll(rows, y -> Arrays.copyOfRange(cells, y * width, (y + 1) * width));
        return this;
    }

    /** Where the tiles of a kind are. */
    List<int[]> cellsOf(int kind) {
        List<int[]> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                if (rows[y][x] == kind) {
                    cells.add(new int[] {x, y});
                }
            }
        }
        return cells;
    }

    void replace(int kind, int by) {
        cellsOf(kind).forEach(cell -> rows[cell[1]][cell[0]] = by);
    }

    Size size() {
        return new Size(rows[0].length, rows.length);
    }

    Box box() {
        int right = margin + (int) (size().width() * cellWidth);
        return new Box(margin, TOOLBAR + margin, right, TOOLBAR + margin + (int) (rows.length * cellHeight));
    }

    Picture picture() {
        BufferedImage image = image();
        int width = image.getWidth();
        return new Picture(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    }

    BufferedImage image() {
        Rng rng = new Rng(seed, -2);
        int width = box().right() + 2 * margin;
        int height = box().bottom() + margin;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        backdrop.draw(pen, width, height, cellWidth, cellHeight, rng);
        drawToolbar(pen, width);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                drawCell(penAt(pen, x, y), rows[y][x]);
            }
        }
        lit.forEach(cell -> drawLight(penAt(pen, cell[0], cell[1])));
        pointers.forEach(cell -> drawPointer(penAt(pen, cell[0], cell[1])));
        addNoise(image, rng);
        return jpeg ? compressed(image) : image;
    }

    /** Some games draw at whole pixels, and others between them. */
    private Graphics2D penAt(Graphics2D pen, int column, int row) {
        double x = box().left() + (column + gap / 2) * cellWidth;
        double y = box().top() + (row + gap / 2) * cellHeight;
        Graphics2D moved = (Graphics2D) pen.create();
        moved.translate(seed % 2 == 0 ? Math.floor(x) : x, seed % 2 == 0 ? Math.floor(y) : y);
        moved.scale(cellWidth * (1 - gap) / 100, cellHeight * (1 - gap) / 100);
        return moved;
    }

    private void drawCell(Graphics2D pen, int kind) {
        if (special.containsKey(kind)) {
            special.get(kind).accept(pen);
        } else if (kind == WALL) {
            TileSet.drawWall(pen);
        } else if (kind == BLANK_FACE) {
            tiles.drawBlank(pen);
        } else if (kind != 0) {
            tiles.draw(pen, seed, kind);
        }
    }

    private static void drawToolbar(Graphics2D pen, int width) {
        pen.setColor(new Color(0xe8e8e8));
        pen.fillRect(0, 0, width, TOOLBAR);
        pen.setColor(Color.RED);
        for (int life = 0; life < 5; life++) {
            pen.fillOval(12 + 27 * life, 12, 20, 20);
        }
    }

    private static void drawLight(Graphics2D pen) {
        pen.setColor(new Color(255, 200, 0, 110));
        pen.fillRect(0, 0, 100, 100);
        pen.setColor(Color.RED);
        pen.setStroke(new BasicStroke(5));
        pen.drawRect(2, 2, 96, 96);
    }

    private static void drawPointer(Graphics2D pen) {
        Polygon arrow = new Polygon(new int[] {50, 50, 60, 76}, new int[] {45, 82, 72, 72}, 4);
        pen.setColor(Color.WHITE);
        pen.fill(arrow);
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(3));
        pen.draw(arrow);
    }

    private void addNoise(BufferedImage image, Rng rng) {
        int[] row = new int[image.getWidth() * 3];
        for (int y = 0; noise > 0 && y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, image.getWidth(), 1, row);
            Arrays.setAll(row, i -> Math.max(0, Math.min(255, row[i] + rng.below(2 * noise + 1) - noise)));
            image.getRaster().setPixels(0, y, image.getWidth(), 1, row);
        }
    }

    private static BufferedImage compressed(BufferedImage image) {
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            ImageIO.write(image, "jpeg", file);
            return ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "seed %d: %s on %s, %s, cells %.1f wide".formatted(seed, tiles, backdrop, size(), cellWidth);
    }
}
