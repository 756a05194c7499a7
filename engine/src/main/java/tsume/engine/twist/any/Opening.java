package tsume.engine.twist.any;

/** The first turns of a solution, and the state that they leave. */
@SuppressWarnings("ArrayRecordComponent")
record Opening(int[] word, char[] state) {}
