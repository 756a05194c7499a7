package tsume.lab.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.levels.Level;
import tsume.lab.shisen.Simulation;
import tsume.lab.shisen.Survey;
import tsume.lab.shisen.Tally;

/** The normal board with one rule changed at a time. Games under a slide are slow, so it takes a share of a study's. */
record RulesStudy(long seed, int games, int deals) {
    private static final int SHARE_OF_GAMES = 50;
    private static final int SHARE_OF_DEALS = 20;
    private static final Duration LIMIT = Duration.ofSeconds(1);
    private static final Layout FULL = Layout.of(Preset.NORMAL.size());

    static final String PILLARS =
            "oooooooooooo/oooooooooooo/oo#oo##oo#oo/oooooooooooo/oo#oo##oo#oo/oooooooooooo/oooooooooooo";
    static final List<Variant> VARIANTS = variants();
    static final int STEPS = VARIANTS.size();

    record Variant(String group, String label, Level.Dealt level) {}

    record Result(Variant variant, Tally spread, Tally uniform, Survey.Counts verdicts) {}

    static RulesStudy within(ShisenStudy study) {
        return new RulesStudy(
                study.seed(), (study.games() - 1) / SHARE_OF_GAMES + 1, (study.deals() - 1) / SHARE_OF_DEALS + 1);
    }

    List<Result> run(int threads, IntConsumer progress) {
        List<Result> results = new ArrayList<>();
        for (Variant variant : VARIANTS) {
            Level.Dealt level = variant.level();
            results.add(new Result(
                    variant,
                    new Simulation(level, Policy.RANDOM, seed, games).run(threads, done -> {}),
                    new Simulation(level.by(Dealer.UNIFORM), Policy.RANDOM, seed, games).run(threads, done -> {}),
                    new Survey(level, seed, deals, LIMIT).run(threads, done -> {}, (finding, deal) -> {})));
            progress.accept(1);
        }
        return results;
    }

    private static List<Variant> variants() {
        Rules standard = Rules.STANDARD;
        List<Variant> variants = new ArrayList<>(List.of(
                new Variant("Paths", "standard", Level.Dealt.of(FULL, standard)),
                new Variant("Paths", "1 bend", Level.Dealt.of(FULL, standard.withBends(1))),
                new Variant("Paths", "3 bends", Level.Dealt.of(FULL, standard.withBends(3))),
                new Variant("Paths", "closed border", Level.Dealt.of(FULL, standard.with(Border.CLOSED))),
                new Variant(
                        "Tiles",
                        "8 walls",
                        Level.Dealt.of(
                                new Layout(NamedBoard.parse(
                                                PILLARS.replace('o', '1').replace('#', 'x'),
                                                Legend.NUMBERED,
                                                new Notes())
                                        .board()),
                                standard)),
                new Variant("Tiles", "14 kinds", new Level.Dealt("", FULL, 14, standard, Dealer.SPREAD, null)),
                new Variant("Tiles", "42 kinds", new Level.Dealt("", FULL, 42, standard, Dealer.SPREAD, null))));
        for (Slide slide : Slide.values()) {
            if (slide != Slide.NONE) {
                variants.add(new Variant("Slides", Text.keyword(slide), Level.Dealt.of(FULL, standard.with(slide))));
            }
        }
        return List.copyOf(variants);
    }
}
