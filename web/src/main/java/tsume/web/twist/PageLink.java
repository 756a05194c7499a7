package tsume.web.twist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.trainer.Mode;

/** A mode's page, with the parameters of its address. */
record PageLink(Mode.Id mode, Map<String, String> options) {
    /** From {@code name=value} items. */
    static PageLink of(Mode.Id mode, List<String> items) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String item : items) {
            options.put(item.substring(0, item.indexOf('=')), item.substring(item.indexOf('=') + 1));
        }
        return new PageLink(mode, options);
    }
}
