package tsume.engine.shisen.picture;

import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

/** A rectangle of pixels. Its right and bottom are just outside it. */
public record Box(int left, int top, int right, int bottom) {
    /** Reads {@code LEFT,TOP,RIGHT,BOTTOM}. */
    public static Box parse(String text) {
        List<String> sides = Text.split(Text.plain(text), ",");
        int[] at = new int[4];
        for (int i = 0; i < at.length; i++) {
            at[i] = sides.size() == at.length ? Text.digits(sides.get(i).trim()) : -1;
        }
        if (at[0] < 0 || at[1] < 0 || at[2] <= at[0] || at[3] <= at[1]) {
            throw new BadInput(Problem.BAD_BOX, text);
        }
        return new Box(at[0], at[1], at[2], at[3]);
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    @Override
    public String toString() {
        return left + "," + top + "," + right + "," + bottom;
    }
}
