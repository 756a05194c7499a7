package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import tsume.codegen.Inline;
import tsume.engine.twist.method.Walkthrough;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;

/** Turns for a page to play on a board. Only the turns of the rule and of shortcuts come in {@code chunks}. */
record Playback(@Inline Diagram diagram, String target, List<NamedChunk> chunks) {
    record NamedChunk(Walkthrough.Part part, List<String> pieces, int turns) {}

    static Playback of(OpenPuzzle open, Position position, List<Turn> turns, Target target) {
        return new Playback(open.diagram(position, turns), open.format(target.position()), List.of());
    }

    /** @param scope the pieces to show */
    static Playback of(OpenPuzzle open, Walkthrough walkthrough, Target scope) {
        return new Playback(
                open.diagram(scope.seenIn(walkthrough.start()), walkthrough.turns()),
                open.format(scope.position()),
                map(
                        walkthrough.chunks(),
                        chunk -> new NamedChunk(
                                chunk.part(),
                                open.labels(chunk.pieces()),
                                chunk.turns().size())));
    }
}
