package tsume.web.twist;

import tsume.engine.trainer.TimedSolves;

/** Where the time of some solves went. */
record SplitView(
        int solves, Row own, Row allowed, Row optimum, int lookingMillis, int turningMillis, int wastedMillis) {
    record Row(int turnHundredths, int millis) {
        static Row of(TimedSolves.Pace pace) {
            return new Row(hundredths(pace.turns()), (int) pace.millis());
        }
    }

    static SplitView of(TimedSolves.Split split) {
        return new SplitView(
                split.solves(),
                Row.of(split.own()),
                Row.of(split.allowed()),
                Row.of(split.optimum()),
                (int) split.lookingMillis(),
                (int) split.turningMillis(),
                (int) split.wastedMillis());
    }

    static int hundredths(double turns) {
        return (int) (100 * turns + 0.5);
    }
}
