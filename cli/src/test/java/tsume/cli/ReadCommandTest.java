package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Rng;

class ReadCommandTest {
    private static final int CELL = 40;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aScreenshotPipesIntoTheSolver(String format) throws IOException {
        String board =
                tsume("shisen read", screenshot(format, "1231", "4.32", "4.55")).answer();
        assertThat(Session.typing(board).run("shisen solve -").answer()).startsWith("Solvable in 5 moves");
    }

    @Test
    void jsonLeavesOutEmptyOuterRowsAndNamesTheWalls() throws IOException {
        Map<String, Object> read = tsume(
                        "shisen read --json --box 40,40,200,200 --board 4x4",
                        screenshot("png", "....", "12#1", "3#32", "44.."))
                .json();
        assertThat(read.get("rows")).isEqualTo(List.of(List.of(1, 2, 0, 1), List.of(3, 0, 3, 2), List.of(4, 4, 0, 0)));
        assertThat(read).containsEntry("walls", List.of("C1", "B2")).containsEntry("unsure", List.of());
        List<?> box = (List<?>) read.get("box");
        assertThat((Integer) box.get(1)).isBetween(72, 88);
    }

    @Test
    void anOddKindGivesTheBoardWithStatus3() throws IOException {
        Session.Result result = tsume("shisen read --json", screenshot("png", "1231", "4.32", "45.5", "66.1"));
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).contains("\"unsure\":[\"A1\",\"D1\",\"D4\"]");
        assertThat(result.err()).contains("unsure of A1, D1, D4");
    }

    @Test
    void whatShowsNoBoardIsRefused() throws IOException {
        Path empty = screenshot("png", "....");
        assertThat(tsume("shisen read", empty).refusal()).contains("no board was found");
        assertThat(tsume("shisen read --box 0,0,999,9", empty).refusal()).contains("outside the image");
        assertThat(tsume("shisen read --box 5,5,2,9", empty).refusal()).contains("'5,5,2,9' is not a box");
        assertThat(tsume("shisen read", folder.resolve("missing")).refusal()).contains("no such file");
        assertThat(Session.typing("A B B A").run("shisen read -").refusal()).contains("not an image");
        Files.write(empty, Arrays.copyOf(Files.readAllBytes(empty), 60));
        assertThat(tsume("shisen read", empty).refusal()).contains("damaged");
    }

    @Test
    void theSizeIsCheckedBeforeDecoding() throws IOException {
        Path file = screenshot("png", "....");
        byte[] header = Arrays.copyOf(Files.readAllBytes(file), 33);
        ByteBuffer.wrap(header).putInt(16, 9000).putInt(20, 9000);
        assertThat(tsume("shisen read", Files.write(file, header)).refusal()).contains("9000x9000", "40 megapixels");
    }

    /** A card with a few coloured bars for each digit, and a brown block for each {@code #}. */
    private Path screenshot(String format, String... rows) throws IOException {
        BufferedImage image = new BufferedImage(6 * CELL, (rows.length + 2) * CELL, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char name = rows[y].charAt(x);
                Graphics2D pen = (Graphics2D) image.getGraphics().create((x + 1) * CELL, (y + 1) * CELL, CELL, CELL);
                pen.setColor(name == '.' ? Color.BLACK : name == '#' ? Color.ORANGE.darker() : Color.WHITE);
                pen.fillRect(1, 1, CELL - 2, CELL - 2);
                Rng rng = new Rng(name, 0);
                for (int bar = 0; bar < 5 && name != '.'; bar++) {
                    pen.setColor(new Color(rng.below(1 << 24)).darker());
                    pen.fillRect(6 + rng.below(16), 6 + rng.below(16), 3 + rng.below(10), 3 + rng.below(10));
                }
            }
        }
        Path file = folder.resolve("screenshot." + format);
        ImageIO.write(image, format, file.toFile());
        return file;
    }
}
