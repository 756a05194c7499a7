package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/**
 * All that decides a run's positions, and so all that its share link holds.
 *
 * @param opening positions to play first, as they stand
 */
public record Plan(Mode mode, long seed, List<Position> opening) {
    private static final int MOST_OPENING = 100;
    private static final int NEXT_SEED_STREAM = -1;

    public static Plan parse(Mode.Name name, Params params, Course course, int freshSeed) {
        if (!name.rules().isOffered().test(course)) {
            List<String> offered = new ArrayList<>();
            Mode.offeredFor(course).forEach(other -> offered.add(Text.keyword(other)));
            throw new BadInput(Problem.BAD_CHOICE, Text.keyword(name), Text.join(", ", offered));
        }
        return new Plan(
                name.rules().parser().apply(params, course),
                params.has("seed") ? Rng.parseSeed(params.get("seed")) : freshSeed,
                Options.positions(params, "position", course, MOST_OPENING));
    }

    public ModeRules rules() {
        return mode.name().rules();
    }

    /** The position of a round, counted from 0. */
    public Position start(int round, Course course) {
        return round < opening.size() ? opening.get(round) : mode.draw(new Dealer(course, seed, round));
    }

    /** The run after this one. It follows from the seed, so rivals who share a link stay in step. */
    Plan following() {
        return reseeded(new Rng(seed, NEXT_SEED_STREAM).below(1_000_000_000));
    }

    Plan reseeded(long next) {
        return new Plan(mode, next, List.of());
    }

    /** Tells a saved run's plan from that of an address which has been edited since. */
    public String fingerprint(Puzzle puzzle) {
        return Integer.toHexString((Text.keyword(mode.name()) + "?" + Text.join("&", link(puzzle))).hashCode());
    }

    /** The {@code name=value} items of its address. */
    public List<String> link(Puzzle puzzle) {
        return Options.both(
                Options.both(List.of("seed=" + seed), Options.item("position", opening, puzzle)), mode.options(puzzle));
    }
}
