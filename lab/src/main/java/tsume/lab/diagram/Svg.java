package tsume.lab.diagram;

import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an SVG document element by element. Attributes come as a name, then its value. */
public final class Svg {
    private interface Writing {
        void run() throws XMLStreamException;
    }

    private static final double SCALE = 0.3;

    /** XML has no way to write these, and one would make the whole picture unreadable. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    public Svg(int width, int height) {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        open(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "viewBox",
                "0 0 " + width + " " + height,
                "width",
                (int) (width * SCALE),
                "height",
                (int) (height * SCALE),
                "font-family",
                "sans-serif");
    }

    /** The font size, up to {@code largest}, at which words take no more than {@code width} in any usual font. */
    public static int sizeToFit(String words, int largest, int width) {
        // In thirds of an em: two for a Latin letter, and more for Hangul, kanji and emoji.
        int thirds = words.codePoints().map(letter -> letter < 0x1100 ? 2 : 3).sum();
        return Math.max(1, Math.min(largest, 3 * width / Math.max(1, thirds)));
    }

    public Svg open(String element, Object... attributes) {
        return write(() -> {
            xml.writeStartElement(element);
            for (int i = 0; i < attributes.length; i += 2) {
                xml.writeAttribute(attributes[i].toString(), writable(attributes[i + 1].toString()));
            }
        });
    }

    public Svg close() {
        return write(xml::writeEndElement);
    }

    public Svg shape(String element, Object... attributes) {
        return open(element, attributes).close();
    }

    public Svg words(String element, String words, Object... attributes) {
        return open(element, attributes)
                .write(() -> xml.writeCharacters(writable(words)))
                .close();
    }

    public String finish() {
        write(xml::writeEndDocument).write(xml::flush);
        return text + "\n";
    }

    private static String writable(String words) {
        return UNWRITABLE.matcher(words).replaceAll("\uFFFD");
    }

    private Svg write(Writing writing) {
        try {
            writing.run();
            return this;
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }
}
