package tsume.web.shisen;

import java.util.Optional;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.picture.BoardReader;
import tsume.engine.shisen.picture.BoardReading;
import tsume.engine.shisen.picture.Box;
import tsume.engine.shisen.picture.Mending;
import tsume.engine.shisen.picture.Picture;

/** The page that reads a screenshot. It keeps no state: a reading goes to and fro as one line of text. */
@Commands(value = "screenshot", module = "reader")
public final class ScreenshotScreen {
    record Pixels(int width, int height) {}

    record Hints(Optional<Box> box, Optional<Size> board) {}

    record Read(BoardReading reading) {}

    /** {@code other} is the cell that this one is the same as. */
    record Correction(Mend mend, Cell cell, boolean whole, Optional<Cell> other) {}

    enum Mend {
        CONFIRM,
        SAME,
        OWN,
        WALL,
        EMPTY
    }

    private final int[] argb;

    public ScreenshotScreen(int[] argb) {
        this.argb = argb;
    }

    /** Comes before the image is decoded. */
    public void admit(Pixels pixels) {
        Picture.requireWithinLimit(pixels.width(), pixels.height());
    }

    public Read read(Pixels pixels, Hints hints) {
        Picture picture = new Picture(pixels.width(), pixels.height(), argb);
        return new Read(BoardReader.read(picture, hints.box(), hints.board()));
    }

    public Read mend(Read read, Correction correction) {
        Mending mending = new Mending(read.reading(), correction.cell(), correction.whole());
        return new Read(
                switch (correction.mend()) {
                    case CONFIRM -> mending.confirmed();
                    case SAME -> mending.sameAs(correction.other().orElseThrow());
                    case OWN -> mending.asOwnKind();
                    case WALL -> mending.asWall();
                    case EMPTY -> mending.asEmpty();
                });
    }

    /** Takes the page's address, with its {@code reading} and its rules. */
    public ReadingView show(Params address) {
        return ReadingView.of(BoardReading.parse(address.get("reading")), Rules.ofPaths(address));
    }
}
