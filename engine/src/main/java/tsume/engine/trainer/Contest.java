package tsume.engine.trainer;

import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.twist.Position;

/**
 * What attempts must share to compete for one record.
 *
 * @param category the distances dealt and, in a streak, its pace after a slash
 * @param grading its {@link Grading#query}
 */
public record Contest(Mode mode, String category, Optional<Position> waypoint, Optional<String> grading) {
    /** Set apart by commas, or empty for any. */
    public String depths() {
        return Text.split(category, "/").get(0);
    }

    /** Empty outside a streak. */
    public String pace() {
        return category.substring(Math.min(depths().length() + 1, category.length()));
    }
}
