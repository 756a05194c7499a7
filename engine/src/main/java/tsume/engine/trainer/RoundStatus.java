package tsume.engine.trainer;

/** Whether the round that a run shows still counts. */
enum RoundStatus {
    /** Its end will be logged as an attempt. */
    OPEN,
    /** It has been logged, or came solved. */
    SETTLED,
    /** It is played again with its answer known, and counts for nothing. */
    SECOND_TRY,
    /** The review queue has nothing more to show. */
    NO_POSITION
}
