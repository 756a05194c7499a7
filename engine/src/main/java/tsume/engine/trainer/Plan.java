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

    public static Plan parse(Mode.Id id, Params params, PuzzleTables tables, int freshSeed) {
        if (!id.rules().isOffered().test(tables)) {
            List<String> offered = new ArrayList<>();
            Mode.offeredFor(tables).forEach(other -> offered.add(Text.keyword(other)));
            throw new BadInput(Problem.BAD_CHOICE, Text.keyword(id), Text.join(", ", offered));
        }
        return new Plan(
                id.rules().parser().apply(params, tables),
                params.has("seed") ? Rng.parseSeed(params.get("seed")) : freshSeed,
                Options.positions(params, "position", tables, MOST_OPENING));
    }

    public ModeRules rules() {
        return mode.id().rules();
    }

    /** The position of a round, counted from 0. */
    public Position start(int round, PuzzleTables tables) {
        return round < opening.size() ? opening.get(round) : mode.draw(new Dealer(tables, seed, round));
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
        return Integer.toHexString((Text.keyword(mode.id()) + "?" + Text.join("&", link(puzzle))).hashCode());
    }

    /** The {@code name=value} items of its address. */
    public List<String> link(Puzzle puzzle) {
        return Options.both(
                Options.both(List.of("seed=" + seed), Options.item("position", opening, puzzle)), mode.options(puzzle));
    }
}
