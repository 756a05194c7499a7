package tsume.web.shisen;

import tsume.codegen.Tuple;

/** A column and a row, from 1. The border is 0, and one past the last. */
@Tuple
record Point(int column, int row) {}
