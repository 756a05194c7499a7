package tsume.lab.report;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.lab.shisen.Simulation;
import tsume.lab.shisen.Survey;
import tsume.lab.shisen.Tally;

/** Every preset with every dealer and policy, and surveys of uniform deals, all from one seed. */
public record ShisenStudy(long seed, int games, int deals) {
    private static final List<Size> SURVEYED =
            List.of(Preset.EASY.size(), Preset.NORMAL.size(), Preset.HARD.size(), new Size(18, 8), new Size(24, 12));
    private static final Duration LIMIT = Duration.ofSeconds(10);

    /** How many simulations, surveys and other rules a report runs. */
    public static final int STEPS = Preset.values().length * Dealer.values().length * Policy.values().length
            + SURVEYED.size()
            + RulesStudy.STEPS;

    record Run(Preset preset, Dealer dealer, Policy policy) {}

    record Results(Map<Run, Tally> tallies, Map<Size, Survey.Counts> surveys) {
        Tally of(Preset preset, Dealer dealer, Policy policy) {
            return Objects.requireNonNull(tallies.get(new Run(preset, dealer, policy)));
        }

        /** The setting of the published study's detailed figures. */
        Tally usual(Preset preset) {
            return of(preset, Dealer.SPREAD, Policy.RANDOM);
        }
    }

    Results run(int threads, IntConsumer progress) {
        Results results = new Results(new HashMap<>(), new LinkedHashMap<>());
        for (Preset preset : Preset.values()) {
            for (Dealer dealer : Dealer.values()) {
                for (Policy policy : Policy.values()) {
                    Simulation simulation = new Simulation(preset.size(), dealer, policy, seed, games);
                    results.tallies().put(new Run(preset, dealer, policy), simulation.run(threads, done -> {}));
                    progress.accept(1);
                }
            }
        }
        for (Size size : SURVEYED) {
            Survey survey = new Survey(size, Rules.STANDARD, seed, deals, LIMIT);
            results.surveys().put(size, survey.run(threads, done -> {}, (finding, deal) -> {}));
            progress.accept(1);
        }
        return results;
    }
}
