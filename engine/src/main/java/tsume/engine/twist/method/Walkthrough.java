package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;

/** A shortest way to bring some pieces home, in chunks that each do one thing. */
public record Walkthrough(Position start, Target target, List<Chunk> chunks) {
    public enum Part {
        /** Moves the new pieces to where they can enter. */
        NEAR,
        ASIDE,
        IN,
        BACK
    }

    /** Its {@code pieces} are the solved ones that go aside or back, or else the new ones that it moves. */
    public record Chunk(Part part, String pieces, List<Turn> turns) {}

    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        chunks.forEach(chunk -> turns.addAll(chunk.turns()));
        return turns;
    }

    public Position end() {
        return start.after(turns());
    }
}
