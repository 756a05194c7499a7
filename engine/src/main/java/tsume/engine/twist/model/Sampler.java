package tsume.engine.twist.model;

/** An order in which seeds pick positions and the atlas lists cases. A seed is a promise, so neither may change. */
public enum Sampler {
    /** By the pieces' characters, slot by slot. */
    ALPHABETICAL,
    /** From the goal outwards, as the search finds them. */
    OUTWARD
}
