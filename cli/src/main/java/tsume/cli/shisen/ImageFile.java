package tsume.cli.shisen;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import tsume.cli.common.InputText;
import tsume.cli.common.Refusal;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.shisen.picture.Picture;

/** Decodes an IMAGE argument. */
final class ImageFile {
    private ImageFile() {}

    static Picture decode(InputStream in, String file) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            // What cannot be read at all, such as a folder, says so here.
            stream.read();
            stream.seek(0);
            return Refusal.at(InputText.name(file), () -> decode(stream));
        }
    }

    private static Picture decode(ImageInputStream stream) {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
        if (!readers.hasNext()) {
            throw new BadInput(Problem.NOT_A_PICTURE);
        }
        ImageReader reader = readers.next();
        reader.setInput(stream, true, true);
        try {
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            Picture.requireWithinLimit(width, height);
            BufferedImage image = reader.read(0);
            return new Picture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        } catch (BadInput tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damaged) {
            // The platform's decoders throw all manner of things at a damaged file.
            throw new BadInput(Problem.NOT_A_PICTURE);
        }
    }
}
