package tsume.web.twist;

import tsume.engine.twist.table.Tempo;

/** In milliseconds. */
record TempoView(int turn, int hop) {
    static TempoView of(Tempo tempo) {
        return new TempoView(tempo.turn(), tempo.hop());
    }
}
