package tsume.engine.shisen.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tsume.engine.Refusals.assertRefused;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Size;

class BoardReaderTest {
    static IntStream seeds() {
        return IntStream.rangeClosed(1, 16);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDrawnGameIsReadExactly(int seed) {
        Screenshot shot = new Screenshot(seed);
        assertReads(shot, read(shot));
    }

    @ParameterizedTest
    @EnumSource
    void aSelectedTileAndOneUnderThePointerJoinTheirKinds(TileSet tiles) {
        Screenshot shot = full(tiles);
        shot.lit.add(shot.cellsOf(3).get(0));
        shot.pointers.add(shot.cellsOf(8).get(0));
        assertReads(shot, read(shot));
    }

    @ParameterizedTest
    @EnumSource
    void aPointerOnAnEmptyCellIsNoTile(TileSet tiles) {
        Screenshot shot = full(tiles);
        shot.pointers.add(shot.cellsOf(5).get(1));
        shot.replace(5, 0);
        assertReads(shot, read(shot));
    }

    @Test
    void aHintedPairJoinsItsKindButIsUnsure() {
        Screenshot shot = full(TileSet.CARDS);
        shot.lit.addAll(shot.cellsOf(2).subList(0, 2));
        BoardReading reading = read(shot);
        assertReads(shot, reading);
        assertThat(reading.unsure()).isEqualTo(named(shot.lit));
    }

    @Test
    void aBlankFaceIsATileAndAWallIsNot() {
        Screenshot shot = full(TileSet.MAHJONG);
        shot.replace(1, Screenshot.BLANK_FACE);
        shot.replace(2, Screenshot.WALL);
        shot.replace(3, 0);
        BoardReading reading = read(shot);
        assertReads(shot, reading);
        assertThat(reading.unsure()).isEmpty();
    }

    @Test
    void ballsThatDifferOnlyInColourAreDifferentKinds() {
        Screenshot shot = full(TileSet.CARDS);
        for (int kind = 1; kind <= 4; kind++) {
            Color colour = Color.getHSBColor(kind / 4f, 0.7f, 0.7f);
            shot.special.put(kind, pen -> {
                TileSet.CARDS.drawBlank(pen);
                pen.setColor(colour);
                pen.fillOval(22, 22, 56, 56);
            });
        }
        assertReads(shot, read(shot));
    }

    @Test
    void twoKindsOfAnotherColourAreNoWalls() {
        Screenshot shot = full(TileSet.CARDS);
        for (int kind : List.of(1, 2)) {
            shot.special.put(kind, pen -> {
                pen.setColor(new Color(0xe07818));
                pen.fillRect(0, 0, 100, 100);
                TileSet.ICONS.draw(pen, 7, kind);
            });
        }
        assertReads(shot, read(shot));
    }

    @Test
    void emptyInnerColumnsStay() {
        Screenshot shot = full(TileSet.ICONS).deal(6, 6, 4, 0);
        Arrays.setAll(
                shot.rows,
                y -> IntStream.range(0, 10)
                        .map(x -> x < 3 ? shot.rows[y][x] : x < 7 ? 0 : shot.rows[y][x - 4])
                        .toArray());
        assertReads(shot, read(shot));
    }

    @Test
    void flowersAreKindsOfTheirOwnAndUnsure() {
        Screenshot shot = full(TileSet.CARDS);
        List<int[]> flowers = shot.cellsOf(4);
        flowers.forEach(cell -> shot.rows[cell[1]][cell[0]] = 50 + flowers.indexOf(cell));
        BoardReading reading = read(shot);
        assertReads(shot, reading);
        assertThat(reading.unsure()).isEqualTo(named(flowers));
    }

    @Test
    void anOddKindIsNeverCertain() {
        Screenshot shot = full(TileSet.CARDS);
        int[] missing = shot.cellsOf(4).get(0);
        shot.rows[missing[1]][missing[0]] = 0;
        BoardReading reading = read(shot);
        assertReads(shot, reading);
        assertThat(reading.unsure()).isEqualTo(named(shot.cellsOf(4)));
    }

    @Test
    void aRoughFrameSnapsToTheTilesAndKeepsItsEmptyRow() {
        Screenshot shot = full(TileSet.CARDS);
        shot.rows = Arrays.copyOf(shot.rows, 7);
        shot.rows[6] = new int[8];
        Box box = shot.box();
        Box rough = new Box(box.left() - 9, box.top() + 7, box.right() - 8, box.bottom() + 9);
        for (Optional<Size> size : List.of(Optional.of(shot.size()), Optional.<Size>empty())) {
            BoardReading reading = BoardReader.read(shot.picture(), Optional.of(rough), size);
            assertThat(reading.size()).isEqualTo(new Size(8, 7));
            assertReads(shot, reading);
        }
    }

    @Test
    void aGivenGridKeepsWallsOutsideItsTiles() {
        Screenshot shot = full(TileSet.CARDS);
        shot.rows = Arrays.copyOf(shot.rows, 7);
        shot.rows[6] = new int[] {Screenshot.WALL, 0, 0, Screenshot.WALL, 0, 0, 0, Screenshot.WALL};
        assertReads(shot, BoardReader.read(shot.picture(), Optional.of(shot.box()), Optional.of(shot.size())));
    }

    @Test
    void aGivenGridReadsTheLastPair() {
        Screenshot shot = full(TileSet.CARDS);
        shot.rows = new int[][] {{1, 0, 0}, {0, 0, 1}};
        assertReads(shot, BoardReader.read(shot.picture(), Optional.of(shot.box()), Optional.of(shot.size())));
    }

    @ParameterizedTest
    @EnumSource
    void aBareBackgroundIsNoBoard(Backdrop backdrop) {
        Screenshot shot = full(TileSet.CARDS).deal(8, 6, 4, 100);
        shot.backdrop = backdrop;
        assertRefused(() -> read(shot), Problem.NO_BOARD_IN_PICTURE);
    }

    @Test
    void noiseOfAnyShapeIsNoBoard() {
        Rng rng = new Rng(1, 0);
        for (int[] sides : new int[][] {{1, 1}, {3000, 1}, {2, 900}, {25, 25}, {300, 200}}) {
            int[] pixels = new int[sides[0] * sides[1]];
            Arrays.setAll(pixels, i -> 0xff000000 | rng.below(1 << 24));
            Picture picture = new Picture(sides[0], sides[1], pixels);
            assertRefused(
                    () -> BoardReader.read(picture, Optional.empty(), Optional.empty()), Problem.NO_BOARD_IN_PICTURE);
        }
    }

    @Test
    void limitsAreStated() {
        Picture.requireWithinLimit(8000, 5000);
        assertRefused(() -> Picture.requireWithinLimit(65536, 65536), Problem.PICTURE_TOO_LARGE, "65536x65536", "40");
        Optional<Box> wide = Optional.of(new Box(0, 0, 3, 2));
        assertRefused(
                () -> BoardReader.read(new Picture(2, 2, new int[4]), wide, Optional.empty()),
                Problem.BOX_OFF_PICTURE,
                "0,0,3,2",
                "2x2");
    }

    private static Screenshot full(TileSet tiles) {
        Screenshot shot = new Screenshot(2).deal(8, 6, 4, 0);
        shot.tiles = tiles;
        shot.backdrop = Backdrop.GRADIENT;
        shot.cellWidth = 41.5;
        shot.cellHeight = 50;
        shot.gap = 0.05;
        return shot;
    }

    private static BoardReading read(Screenshot shot) {
        return BoardReader.read(shot.picture(), Optional.empty(), Optional.empty());
    }

    private static void assertReads(Screenshot shot, BoardReading reading) {
        List<Integer> seen = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        Arrays.stream(shot.rows).flatMapToInt(Arrays::stream).forEach(kind -> {
            if (kind > 0 && !seen.contains(kind)) {
                seen.add(kind);
            }
            int number = seen.indexOf(kind) + 1;
            marks.add(new Mark(number, kind > 0 ? number : kind, false));
        });
        BoardReading drawn = new BoardReading(shot.box(), shot.size(), marks).trimmed();
        BoardReading read = reading.trimmed();
        assertThat(read.board()).as("%s", shot).isEqualTo(drawn.board());
        assertThat(read.box().left()).isCloseTo(drawn.box().left(), within((int) shot.cellWidth / 4));
        assertThat(read.box().bottom()).isCloseTo(drawn.box().bottom(), within((int) shot.cellHeight / 4));
    }

    private static List<Cell> named(List<int[]> cells) {
        return cells.stream().map(cell -> new Cell(cell[0] + 1, cell[1] + 1)).toList();
    }
}
