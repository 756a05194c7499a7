package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * What attempts must share to compete for one record.
 *
 * @param options the values of those that the mode is {@link ModeRules#rankedBy}, set apart by slashes
 * @param grading its {@link Grading#query}
 */
public record Category(Mode.Id mode, String options, Optional<Position> waypoint, Optional<String> grading) {
    static Category of(Mode mode, Puzzle puzzle) {
        Params chosen = new Params(mode.options(puzzle));
        List<String> values = new ArrayList<>();
        mode.id().rules().rankedBy().forEach(option -> values.add(chosen.get(option)));
        return new Category(
                mode.id(),
                Text.join("/", values),
                mode.waypoint(),
                mode.grading().map(Grading::query));
    }

    /** The items of an address that competes in it. Even an empty option is given, or the last choice would open. */
    public List<String> link(Puzzle puzzle) {
        List<String> items = new ArrayList<>();
        List<String> values = Text.split(options, "/");
        for (String option : mode.rules().rankedBy()) {
            items.add(option + "=" + (items.size() < values.size() ? values.get(items.size()) : ""));
        }
        return Options.items(items, waypoint, grading, puzzle);
    }
}
