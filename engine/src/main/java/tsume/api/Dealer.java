package tsume.api;

/** A way of laying tiles out. What each deals from a seed never changes; a later release may add other dealers. */
public enum Dealer {
    /** Always solvable, and prefers pairs that lie far apart. The site and the command line use it by default. */
    SPREAD,
    /** Always solvable, with every pair that links equally likely. */
    PLAIN,
    /** An ordinary shuffle, which may be unsolvable. */
    UNIFORM;

    tsume.engine.shisen.Dealer inEngine() {
        return tsume.engine.shisen.Dealer.valueOf(name());
    }
}
