package tsume.lab.shisen.wide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.SimulatedPlayer;

class WidePlayerTest {
    @ParameterizedTest
    @EnumSource(Dealer.class)
    void playsTheEnginesGamesOnEverySizeThatFits(Dealer dealer) {
        for (int width = 1; width <= Size.MAX_WIDTH; width++) {
            for (int height = 1; height <= Size.MAX_HEIGHT; height++) {
                Size size = new Size(width, height);
                for (Policy policy : WideBoard.holds(size) ? Policy.values() : new Policy[0]) {
                    assertSameGames(size, dealer, policy, size.preset().isPresent() ? 500 : 15);
                }
            }
        }
    }

    private static void assertSameGames(Size size, Dealer dealer, Policy policy, int games) {
        SimulatedPlayer plain = new SimulatedPlayer(size, dealer);
        WidePlayer wide = new WidePlayer(size, dealer, policy);
        for (int game = 0; game < games; game++) {
            Rng plainRng = new Rng(9, game);
            Rng wideRng = new Rng(9, game);
            // Equal next numbers show that both made as many draws.
            assertThat(List.of(wide.play(wideRng), wideRng.below(1 << 30)))
                    .as("game %d on %s, %s", game, size, policy)
                    .isEqualTo(List.of(plain.play(policy, plainRng), plainRng.below(1 << 30)));
        }
    }
}
