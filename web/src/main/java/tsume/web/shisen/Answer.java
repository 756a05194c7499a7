package tsume.web.shisen;

import java.util.Optional;
import tsume.engine.shisen.Move;

/** The coach's reply to a {@link Question}: for a winnable game, the {@code move} on or the {@code undos} back. */
record Answer(Outlook outlook, Optional<Move> move, Optional<Integer> undos) {
    Answer(Outlook outlook) {
        this(outlook, Optional.empty(), Optional.empty());
    }
}
