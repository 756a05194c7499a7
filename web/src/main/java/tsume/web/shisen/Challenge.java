package tsume.web.shisen;

import java.util.Optional;

/** The {@code race} of a result's link. It is empty for a game that cannot be raced. */
record Challenge(Optional<String> race) {}
