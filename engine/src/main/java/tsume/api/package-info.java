/**
 * Tsume as a library. This package is all that later releases keep compatible.
 *
 * <p>Start from {@link tsume.api.Board} for Shisen-Sho, and from {@link tsume.api.TwistPuzzle} for Utsuro, cubes and
 * other twist puzzles. Every value is immutable and may be shared between threads, and so is every list that a method
 * returns. A solver or a scrambler keeps tables between calls, and may be shared too.
 * Nothing takes or returns null. Input that cannot be used throws {@link tsume.api.BadInputException}.
 */
package tsume.api;
