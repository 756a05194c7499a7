package tsume.engine.twist.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a definition may give besides its rules and its picture.
 *
 * @param titles by language
 * @param methods as their stages are typed
 * @param usualMethod present whenever there are methods
 * @param shortcuts how many its course teaches, or 0 if it has no course
 * @param storedAs counts only in a ready-made puzzle
 */
public record Extras(
        Map<String, String> titles,
        Optional<Position> waypoint,
        List<String> methods,
        Optional<String> usualMethod,
        int shortcuts,
        List<TurnKey> keys,
        Sampler sampler,
        Optional<String> storedAs) {
    public static final List<String> LANGUAGES = List.of("en", "ko", "ja");
    public static final Extras NONE = new Extras(
            Map.of(), Optional.empty(), List.of(), Optional.empty(), 0, List.of(), Sampler.OUTWARD, Optional.empty());

    /** The key, a capital or a digit, that plays a turn until the player chooses another. */
    public record TurnKey(String turn, char key) {}
}
