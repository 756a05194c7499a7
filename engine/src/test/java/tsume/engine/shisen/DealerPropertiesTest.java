package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;

class DealerPropertiesTest {
    @Provide
    Arbitrary<Size> sizes() {
        return RandomBoards.sizes().filter(size -> size.cells() % 2 == 0);
    }

    @Provide
    Arbitrary<Dealer> solvable() {
        return Arbitraries.of(Dealer.SPREAD, Dealer.PLAIN);
    }

    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.of(RandomBoards.sizes());
    }

    @Property(seed = "1", tries = 600)
    void theDealersOwnOrderClearsEveryDeal(
            @ForAll("solvable") Dealer dealer, @ForAll("sizes") Size size, @ForAll Slide slide, @ForAll long seed) {
        Deal deal = dealer.deal(size, Rules.STANDARD.with(slide), new Rng(seed, 0));
        assertThat(deal.board().tiles()).hasSize(size.cells());
        assertThat(replay(deal).isCleared()).isTrue();
    }

    @Property(seed = "2", tries = 20)
    void evenOnTheLargestBoard(@ForAll("solvable") Dealer dealer, @ForAll Slide slide, @ForAll long seed) {
        assertThat(replay(dealer.deal(RandomBoards.LARGEST, Rules.STANDARD.with(slide), new Rng(seed, 0)))
                        .isCleared())
                .isTrue();
    }

    @Property(seed = "3", tries = 600)
    void andEveryShuffleInMidGame(
            @ForAll("solvable") Dealer dealer, @ForAll("sizes") Size size, @ForAll Slide slide, @ForAll long seed) {
        Rng rng = new Rng(seed, 0);
        Board board = Dealer.UNIFORM.deal(size, Rules.STANDARD.with(slide), rng).board();
        for (int moves = rng.below(size.cells() / 2); moves > 0 && !board.isStuck(); moves--) {
            board = board.after(rng.pick(board.moves()));
        }
        assertThat(replay(dealer.shuffle(board, rng)).isCleared()).isTrue();
    }

    @Property(seed = "4", tries = 600)
    void aShuffleKeepsTheCellsAndTheTilesOfAnyBoard(
            @ForAll Dealer dealer, @ForAll("boards") Board written, @ForAll Slide slide, @ForAll long seed) {
        Board board = written.under(Rules.STANDARD.with(slide));
        Board shuffled = dealer.shuffle(board, new Rng(seed, 0)).board();
        assertThat(shuffled.tiles()).isEqualTo(board.tiles());
        assertThat(sortedKinds(shuffled)).isEqualTo(sortedKinds(board));
    }

    @Test
    void aLayoutIsDealtExactlyWhenItsBlanksCanBeCleared() {
        Rng rng = new Rng(5, 0);
        int refused = 0;
        for (Rules rules : RandomBoards.everyRuleSet()) {
            for (int i = 0; i < 12; i++) {
                Size size = new Size(3 + rng.below(3), 3 + rng.below(2));
                Layout layout = RandomBoards.layout(size, i % 2 == 0 ? 100 : 65, 45, rng);
                Board tiles = layout.unshuffled(1 + rng.below(layout.places() / 2), rules);
                Dealer dealer = i < 6 ? Dealer.SPREAD : Dealer.PLAIN;
                boolean possible = Exhaustive.isSolvable(layout.blanks().under(rules));
                assertThat(dealer.canShuffle(tiles)).as(tiles::query).isEqualTo(possible);
                if (possible) {
                    Deal deal = dealer.shuffle(tiles, rng);
                    Exhaustive.assertClears(deal.board(), deal.order());
                }
                refused += possible ? 0 : 1;
            }
        }
        assertThat(refused).as("both answers are put to the test").isBetween(200, 1000);
    }

    @Test
    void largeLayoutsAmongWallsAreDealtUnderEveryRuleSet() {
        Rng rng = new Rng(6, 0);
        for (Rules rules : RandomBoards.everyRuleSet()) {
            Board tiles;
            do {
                tiles = RandomBoards.layout(new Size(14, 9), 85, 25, rng).unshuffled(20, rules);
            } while (!Dealer.SPREAD.canShuffle(tiles));
            Deal deal = Dealer.SPREAD.shuffle(tiles, rng);
            assertThat(replay(deal).isCleared()).isTrue();
            assertThat(deal.board().tiles().stream().map(deal.board()::face).sorted())
                    .isEqualTo(tiles.tiles().stream().map(tiles::face).sorted().toList());
        }
    }

    private static List<Integer> sortedKinds(Board board) {
        return board.tiles().stream().map(board::kind).sorted().toList();
    }

    private static Board replay(Deal deal) {
        Board board = deal.board();
        for (Move move : deal.order()) {
            board = board.after(move);
        }
        return board;
    }
}
