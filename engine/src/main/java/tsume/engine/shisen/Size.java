package tsume.engine.shisen;

import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;

public record Size(int width, int height) {
    /** Thirty columns and their border fill one {@code int}. */
    public static final int MAX_WIDTH = 30;

    public static final int MAX_HEIGHT = 16;

    public Size {
        if (width < 1 || height < 1 || width > MAX_WIDTH || height > MAX_HEIGHT) {
            throw new BadInput(Problem.SIZE_OUT_OF_RANGE, width + "x" + height, MAX_WIDTH + "x" + MAX_HEIGHT);
        }
    }

    /** Reads a preset's name or {@code WIDTHxHEIGHT}. */
    public static Size parse(String text) {
        String plain = Text.plain(text).trim();
        for (Preset preset : Preset.values()) {
            if (preset.name().equalsIgnoreCase(plain)) {
                return preset.size();
            }
        }
        List<String> sides = Text.split(plain, "xX×");
        int width = Text.digits(sides.get(0).trim());
        int height = sides.size() == 2 ? Text.digits(sides.get(1).trim()) : -1;
        if (width < 0 || height < 0) {
            throw new BadInput(Problem.BAD_SIZE, text);
        }
        return new Size(width, height);
    }

    public int cells() {
        return width * height;
    }

    public boolean contains(Cell cell) {
        return cell.column() >= 1 && cell.column() <= width && cell.row() >= 1 && cell.row() <= height;
    }

    public Optional<Preset> preset() {
        for (Preset preset : Preset.values()) {
            if (preset.size().equals(this)) {
                return Optional.of(preset);
            }
        }
        return Optional.empty();
    }

    /** The length of an array that has a place for every cell index, the border's included. */
    public int indexes() {
        return Cell.STRIDE * (height + 2);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
