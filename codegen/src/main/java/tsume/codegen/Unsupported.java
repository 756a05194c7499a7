package tsume.codegen;

import javax.lang.model.element.Element;

/** A declaration that cannot cross the bridge. It becomes a compile error at that place. */
final class Unsupported extends RuntimeException {
    final Element place;

    Unsupported(Element place, String reason) {
        super(reason);
        this.place = place;
    }
}
