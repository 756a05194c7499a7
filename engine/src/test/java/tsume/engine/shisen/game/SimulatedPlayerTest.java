package tsume.engine.shisen.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Policy;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.SimulatedPlayer.Outcome;

/** Plays the same games again on immutable boards, with each policy written out plainly. */
class SimulatedPlayerTest {
    private static final Size SIZE = Preset.HARD.size();

    @ParameterizedTest
    @EnumSource(Policy.class)
    void playsAsThePolicyIsDescribed(Policy policy) {
        Set<Integer> timesStuck = new HashSet<>();
        for (Dealer dealer : Dealer.values()) {
            SimulatedPlayer player = new SimulatedPlayer(SIZE, dealer);
            for (int game = 0; game < 200; game++) {
                Rng fast = new Rng(1, game);
                Rng plain = new Rng(1, game);
                Outcome outcome = player.play(policy, fast);
                assertThat(outcome).isEqualTo(playPlainly(dealer, policy, plain));
                assertThat(fast.below(Integer.MAX_VALUE)).isEqualTo(plain.below(Integer.MAX_VALUE));
                timesStuck.add(outcome.timesStuck());
            }
        }
        assertThat(timesStuck).contains(0, 1, 2);
    }

    @Test
    void failsWhenStuckAThirdTime() {
        SimulatedPlayer player = new SimulatedPlayer(SIZE, Dealer.UNIFORM);
        assertThat(IntStream.range(0, 20_000)
                        .map(game ->
                                player.play(Policy.RANDOM, new Rng(1, game)).timesStuck())
                        .max())
                .hasValue(Game.SHUFFLES + 1);
    }

    @Test
    void theHintPolicyPlaysTheHintAtEveryMove() {
        for (int seed = 0; seed < 100; seed++) {
            Board board = Dealer.SPREAD.deal(SIZE, seed).board();
            Pairs pairs = new Pairs(SIZE, Rules.STANDARD, board.copyOfKinds(), Board.MAX_KIND);
            pairs.reload();
            while (pairs.legalCount() > 0) {
                int pair = Policy.HINT.choose(pairs, new Rng(seed, 0));
                assertThat(board.hint()).contains(Pairs.move(pair));
                board = board.after(Pairs.move(pair));
                pairs.remove(pair);
            }
            assertThat(board.hint()).isEmpty();
        }
    }

    private static Outcome playPlainly(Dealer dealer, Policy policy, Rng rng) {
        Board board = dealer.deal(SIZE, Rules.STANDARD, rng).board();
        int openingPairs = board.moves().size();
        List<Integer> stuckWith = new ArrayList<>();
        while (!board.isCleared()) {
            if (!board.isStuck()) {
                board = board.after(choose(policy, board, rng));
                continue;
            }
            stuckWith.add(board.tiles().size());
            if (stuckWith.size() == 3) {
                break;
            }
            board = dealer.shuffle(board, rng).board();
        }
        return new Outcome(openingPairs, stuckWith.size(), stuckWith.isEmpty() ? 0 : stuckWith.get(0));
    }

    private static Move choose(Policy policy, Board board, Rng rng) {
        List<Move> moves = board.moves().stream()
                .sorted(Comparator.comparingInt(move -> board.kind(move.first())))
                .toList();
        Map<Integer, Long> tiles =
                board.tiles().stream().collect(Collectors.groupingBy(board::kind, Collectors.counting()));
        List<Move> lastTwo = moves.stream()
                .filter(move -> tiles.get(board.kind(move.first())) == 2)
                .toList();
        return switch (policy) {
            case RANDOM -> rng.pick(moves);
            case LAST_TWO -> rng.pick(lastTwo.isEmpty() ? moves : lastTwo);
            case HINT -> board.hint().orElseThrow();
        };
    }
}
