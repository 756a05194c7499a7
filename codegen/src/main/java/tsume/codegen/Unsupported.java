package tsume.codegen;

import javax.lang.model.element.Element;

/** A declaration that cannot cross the bridge. It becomes a compile error. */
final class Unsupported extends RuntimeException {
    /** The message names the place, since the compiler cannot point at a record's component. */
    Unsupported(Element place, String reason) {
        super(place.getEnclosingElement() + "." + place.getSimpleName() + ": " + reason);
    }
}
