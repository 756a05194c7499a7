package tsume.web.shisen;

import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.Day;

/** How many games are in play, and the latest of them. */
record UnfinishedView(int count, List<Entry> games) {
    record Entry(@Inline GameName name, int tilesLeft, double seconds, Day playedOn) {}
}
