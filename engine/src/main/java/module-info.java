/** Deals and solves Shisen-Sho boards, and counts, solves and scrambles twist puzzles. */
@SuppressWarnings("requires-automatic")
module tsume.engine {
    requires org.apache.commons.rng.core;
    requires static org.jspecify;

    exports tsume.api;
}
