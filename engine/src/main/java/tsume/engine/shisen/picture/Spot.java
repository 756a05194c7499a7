package tsume.engine.shisen.picture;

/** A cell of a proposed grid, with what it shows. */
record Spot(int column, int row, Patch patch) {}
