package tsume.web.twist;

import tsume.codegen.Exported;
import tsume.engine.twist.Tempo;

/** In milliseconds. */
@Exported
record TempoView(int turn, int hop) {
    static TempoView of(Tempo tempo) {
        return new TempoView(tempo.turn(), tempo.hop());
    }
}
