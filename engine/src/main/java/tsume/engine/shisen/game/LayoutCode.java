package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Size;

/**
 * A layout as a link carries it, such as {@code .2o./o2xo/4o}: {@code o} is a place, {@code .} a hole and {@code x} a
 * wall. A number repeats the mark after it, and a slash ends a row.
 */
public final class LayoutCode {
    /** In the order of their faces, from {@link Board#WALL}. */
    private static final String MARKS = "x.o";

    private LayoutCode() {}

    public static String of(Layout layout) {
        List<String> rows = new ArrayList<>();
        for (int[] row : layout.blanks().rows()) {
            StringBuilder runs = new StringBuilder();
            int start = 0;
            for (int end = 1; end <= row.length; end++) {
                if (end == row.length || row[end] != row[start]) {
                    runs.append(end - start > 1 ? Integer.toString(end - start) : "");
                    runs.append(MARKS.charAt(row[start] - Board.WALL));
                    start = end;
                }
            }
            rows.add(runs.toString());
        }
        return Text.join("/", rows);
    }

    public static Layout parse(String code) {
        List<String> written = Text.split(code, "/");
        int[][] rows = new int[written.size()][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = row(written.get(y), y + 1);
            if (rows[y].length != rows[0].length) {
                throw new BadInput(Problem.BAD_LAYOUT_CODE, y + 1, Size.MAX_WIDTH);
            }
        }
        return new Layout(Board.of(rows));
    }

    private static int[] row(String runs, int number) {
        int[] row = new int[Size.MAX_WIDTH];
        int width = 0;
        int start = 0;
        for (int end = 0; end < runs.length(); end++) {
            int mark = MARKS.indexOf(runs.charAt(end));
            if (mark >= 0) {
                int count = start == end ? 1 : Text.digits(runs.substring(start, end));
                if (count < 1 || width + count > row.length) {
                    break;
                }
                Arrays.fill(row, width, width + count, mark + Board.WALL);
                width += count;
                start = end + 1;
            }
        }
        if (width == 0 || start < runs.length()) {
            throw new BadInput(Problem.BAD_LAYOUT_CODE, number, Size.MAX_WIDTH);
        }
        return Arrays.copyOf(row, width);
    }
}
