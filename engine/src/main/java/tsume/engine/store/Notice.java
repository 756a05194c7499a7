package tsume.engine.store;

/** Trouble with storage that the player should hear of. None of it stops a game. */
public enum Notice {
    BLOCKED,
    FULL,
    /** An entry could not be read, and was set aside. */
    DAMAGED,
    /** An entry came from a later release, and was set aside. */
    NEWER
}
