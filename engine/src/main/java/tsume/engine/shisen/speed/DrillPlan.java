package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Text;

/** Which drill to run, with so many {@code seconds} for each position. Its address also carries the results so far. */
public record DrillPlan(LinkType type, int seconds, long seed) {
    private static final String USUAL_SECONDS = "20";
    private static final int MOST_SECONDS = 600;
    private static final String MISS = "x";

    /** The other two arguments stand in where an address names no link or seed. */
    public static DrillPlan parse(Params address, LinkType usualType, long freshSeed) {
        return new DrillPlan(
                address.has("link") ? Text.choice(address.get("link"), LinkType.values()) : usualType,
                Text.number(address.get("seconds", USUAL_SECONDS), 1, MOST_SECONDS),
                address.has("seed") ? Rng.parseSeed(address.get("seed")) : freshSeed);
    }

    public List<Optional<Integer>> results(Params address) {
        List<Optional<Integer>> results = new ArrayList<>();
        for (String time : Text.words(address.get("times"), ",")) {
            results.add(time.equals(MISS) ? Optional.empty() : Optional.of(Text.number(time, 0, 1000 * seconds)));
        }
        if (results.size() > Drill.ROUNDS) {
            throw new BadInput(Problem.BAD_NUMBER, results.size(), 0, Drill.ROUNDS);
        }
        return results;
    }

    public String query(List<Optional<Integer>> results) {
        List<String> times = new ArrayList<>();
        results.forEach(millis -> times.add(millis.map(Object::toString).orElse(MISS)));
        return "link=" + Text.keyword(type) + "&seconds=" + seconds + "&seed=" + seed
                + (times.isEmpty() ? "" : "&times=" + Text.join(",", times));
    }
}
