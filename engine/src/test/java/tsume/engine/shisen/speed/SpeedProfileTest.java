package tsume.engine.shisen.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.game.ActionLog;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameMode;

class SpeedProfileTest {
    /**
     * A simulated player, for whom open pairs race to be seen. All are harder to see on a fuller board, and tapping takes
     * time too. Some types are {@code harder} to see, and some are {@code longer} in the taking once seen.
     */
    private record Eye(Map<LinkType, Double> harder, Map<LinkType, Double> longer) {
        static final Eye EVEN = new Eye(Map.of(), Map.of());

        SpeedSample play(Rules rules, Rng rng) {
            Game game = new Game(
                    Dealer.SPREAD.deal(Preset.NORMAL.size(), rules, rng).board(), GameMode.standard(), 0);
            for (double now = 0; game.status() == Game.Status.PLAYING; ) {
                OpenPair seen = null;
                double soonest = Double.MAX_VALUE;
                double meanMillis = 300.0 * game.board().tiles().size();
                for (OpenPair pair : OpenPair.allOn(game.board())) {
                    double luck = -Math.log((rng.below(1_000_000) + 1) / 1e6);
                    double millis = luck * meanMillis * harder.getOrDefault(pair.type(), 1.0);
                    if (millis < soonest) {
                        soonest = millis;
                        seen = pair;
                    }
                }
                now += (600 + soonest) * longer.getOrDefault(seen.type(), 1.0);
                game.perform(seen.move(), now);
            }
            return SpeedSample.of(game.line(), 0).orElseThrow();
        }

        List<SpeedSample> play(int games, Rules rules) {
            return IntStream.range(0, games)
                    .mapToObj(game -> play(rules, new Rng(1, game)))
                    .toList();
        }

        SpeedProfile after(int games) {
            return SpeedProfile.of(play(games, Rules.STANDARD));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTypeThatIsOverlookedIsFoundOut(LinkType weakness) {
        assertTwiceAsSlow(new Eye(Map.of(weakness, 2.0), Map.of()).after(30), weakness);
    }

    @ParameterizedTest
    @EnumSource
    void aTypeThatIsHesitatedOverIsFoundOut(LinkType weakness) {
        assertTwiceAsSlow(new Eye(Map.of(), Map.of(weakness, 2.0)).after(30), weakness);
    }

    @Test
    void aGreatStrengthDoesNotHideASmallWeakness() {
        Eye eye = new Eye(Map.of(LinkType.STRAIGHT, 0.2, LinkType.FAR, 1.5), Map.of());
        assertThat(eye.after(40).slowest()).contains(LinkType.FAR);
    }

    @Test
    void anEvenPlayerIsSeldomGivenAWeakness() {
        List<SpeedSample> games = Eye.EVEN.play(400, Rules.STANDARD);
        assertThat(IntStream.range(0, 40)
                        .mapToObj(player -> SpeedProfile.of(games.subList(10 * player, 10 * player + 10)))
                        .filter(profile -> profile.slowest().isPresent()))
                .hasSizeLessThanOrEqualTo(4);
        assertThat(SpeedProfile.of(games).ratings())
                .allSatisfy(rating ->
                        assertThat(rating.estimate().orElseThrow().slowness()).isBetween(0.93, 1.07));
    }

    @Test
    void nothingIsRatedFromTooFewGames() {
        SpeedProfile profile = new Eye(Map.of(LinkType.BORDER, 9.0), Map.of()).after(SpeedProfile.FEWEST_GAMES - 1);
        assertThat(profile.ratings()).allMatch(rating -> rating.estimate().isEmpty());
        assertThat(profile.slowest()).isEmpty();
    }

    @Test
    void aTypeThatNeverCameUpIsNotRated() {
        SpeedProfile profile = SpeedProfile.of(Eye.EVEN.play(8, Rules.STANDARD.with(Border.CLOSED)));
        assertThat(profile.ratings())
                .filteredOn(rating -> rating.estimate().isEmpty())
                .contains(new SpeedProfile.Rating(LinkType.BORDER, 0, Optional.empty()))
                .noneMatch(rating -> rating.type() == LinkType.STRAIGHT);
    }

    @Test
    void hintedPairsLongAbsencesAndUntimedGamesAreLeftOut() {
        Board board = Dealer.SPREAD.deal(Preset.EASY.size(), 7).board();
        List<Move> order = Dealer.SPREAD.deal(Preset.EASY.size(), 7).order();
        Game game = new Game(board, GameMode.standard(), 0);
        game.perform(Action.Aid.HINT, 500);
        for (int pair = 0; pair < order.size(); pair++) {
            game.perform(order.get(pair), 1000.0 * (pair + 1) + (pair < 5 ? 0 : 600_000));
        }
        SpeedProfile profile =
                SpeedProfile.of(List.of(SpeedSample.of(game.line(), 0).orElseThrow()));
        assertThat(profile.pairs()).isEqualTo(22);
        assertThat(profile.millis()).isEqualTo(22_000);

        Game untimed = Game.replay(board, GameMode.standard(), ActionLog.untimed(new ArrayList<>(order)), 0);
        assertThat(SpeedSample.of(untimed.line(), 0)).isEmpty();
    }

    private static void assertTwiceAsSlow(SpeedProfile profile, LinkType weakness) {
        assertThat(profile.slowest()).contains(weakness);
        double others = profile.ratings().stream()
                .filter(rating -> rating.type() != weakness)
                .mapToDouble(rating -> rating.estimate().orElseThrow().slowness())
                .average()
                .orElseThrow();
        double weak =
                profile.ratings().get(weakness.index()).estimate().orElseThrow().slowness();
        assertThat(weak / others).isCloseTo(2, withinPercentage(25));
    }
}
