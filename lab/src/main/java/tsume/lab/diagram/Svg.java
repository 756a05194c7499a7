package tsume.lab.diagram;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an SVG document element by element. Attributes come as a name, then its value. */
final class Svg {
    private interface Step {
        void run() throws XMLStreamException;
    }

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    Svg(int width, int height, double scale) {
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
                (int) (width * scale),
                "height",
                (int) (height * scale),
                "font-family",
                "sans-serif");
    }

    Svg open(String element, Object... attributes) {
        return write(() -> {
            xml.writeStartElement(element);
            for (int i = 0; i < attributes.length; i += 2) {
                xml.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
            }
        });
    }

    Svg close() {
        return write(xml::writeEndElement);
    }

    Svg shape(String element, Object... attributes) {
        return open(element, attributes).close();
    }

    Svg words(String element, String words, Object... attributes) {
        return open(element, attributes).write(() -> xml.writeCharacters(words)).close();
    }

    String finish() {
        write(xml::writeEndDocument).write(xml::flush);
        return text + "\n";
    }

    private Svg write(Step step) {
        try {
            step.run();
            return this;
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }
}
