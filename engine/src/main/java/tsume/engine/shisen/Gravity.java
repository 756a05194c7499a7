package tsume.engine.shisen;

/** Whether tiles drop into the gaps below them after each removal. */
public enum Gravity {
    OFF,
    ON;

    /** Drops the non-zero values of an array by cell index to the bottom of their columns. */
    void settle(Size size, int[] values) {
        if (this == OFF) {
            return;
        }
        for (int column = 1; column <= size.width(); column++) {
            int floor = Cell.STRIDE * size.height() + column;
            for (int cell = floor; cell > Cell.STRIDE; cell -= Cell.STRIDE) {
                int value = values[cell];
                if (value != 0) {
                    values[cell] = 0;
                    values[floor] = value;
                    floor -= Cell.STRIDE;
                }
            }
        }
    }
}
