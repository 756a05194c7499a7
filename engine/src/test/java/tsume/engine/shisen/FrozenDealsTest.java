package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameMode;

/** People share seeds and save games. If one of these fails, undo the change: a better dealer gets a new name. */
class FrozenDealsTest {
    private static final Size SMALL = new Size(6, 4);

    @Test
    void spread() {
        assertBoard(Dealer.SPREAD.deal(Preset.EASY.size(), 7).board(), """
                12  7  6  8  8  4 12  3
                 3  2  9 10 11  1  7  8
                 5  1 11  7  6  1  5  1
                 2  7 11  3  5 10  4  8
                 2  4  9 11  5  3  6  4
                12 10  9  6 10  2 12  9
                """);
    }

    @Test
    void plain() {
        assertBoard(Dealer.PLAIN.deal(Preset.EASY.size(), 7).board(), """
                 8  9  9  8 12  2 12  2
                11 11 11 11  1 10  7  6
                10  6 10  6  2  3  3  1
                 8  5  4  1  2  4  7 10
                 8 12  5  5  7  3  6  7
                 9 12  3  4  4  9  1  5
                """);
    }

    @Test
    void uniform() {
        assertBoard(Dealer.UNIFORM.deal(Preset.EASY.size(), 7).board(), """
                 9 11  4  7  3  3 12  9
                 1  2  5  3  9  7  5 10
                11  4 12  4 12 10 11  2
                 9 11  6  5  7  1  8  5
                 4  2  1  6  7 10  8  1
                 3  8  6  6  2 12 10  8
                """);
    }

    @Test
    void withGravity() {
        assertBoard(
                Dealer.SPREAD
                        .deal(SMALL, Rules.STANDARD.with(Slide.DOWN), new Rng(7, 0))
                        .board(),
                """
                 5  5  4  3  1  4
                 6  2  1  6  5  1
                 3  6  2  3  4  1
                 3  2  4  6  2  5
                """);
    }

    @Test
    void aLaterGameOfASimulation() {
        assertBoard(Dealer.SPREAD.deal(SMALL, Rules.STANDARD, new Rng(7, 5)).board(), """
                 4  1  6  3  4  1
                 2  2  3  5  2  5
                 6  6  1  1  3  5
                 6  4  5  3  2  4
                """);
    }

    @Test
    void aSeedThatNoDoubleHolds() {
        assertBoard(Dealer.SPREAD.deal(SMALL, -9_007_199_254_740_993L).board(), """
                 4  5  1  3  1  2
                 4  3  5  4  1  5
                 3  6  2  5  2  2
                 6  6  3  1  6  4
                """);
    }

    @Test
    void bothShufflesOfAGame() {
        Game game = new Game(Dealer.SPREAD.deal(Preset.EASY.size(), 7).board(), GameMode.standard(), 0);
        game.perform(Move.parse("A1-G1"), 0);
        game.perform(Action.Aid.SHUFFLE, 0);
        assertBoard(game.board(), """
                 .  5  3 11  3  6  .  2
                 6  3  4  9 10  9  3 11
                 2  6  4 10 10  8 10  5
                 1  1  8  5  8  4 12 11
                 9  7  2  8  4  2 12  1
                 7 11  1  5  6  9  7  7
                """);
        game.perform(Action.Aid.SHUFFLE, 0);
        assertBoard(game.board(), """
                 .  3  1  6  5  4  .  4
                 6  4  2  8  5  8  3  6
                 8  6 10  9  1  9  7  2
                 2 12  7  3  1 11 11 11
                 5 12  4 10  3 11  1  9
                 7  2  8  7 10  9  5 10
                """);
    }

    @Test
    void dailyBoards() {
        assertBoard(Dealer.daily(Day.parse("2026-12-25")), """
                15 14 19 12  6  6  2 16 20 14 15 10
                16 15 20  4  1  7 17  7 12  3 19 11
                12  4  2 14 13  5  9 21 19 14  8  2
                 6  4 10 21 13  7 17 15 20 21 18  8
                 2 19 17 18  1  9  9  6  3  3 13  7
                 8  5 17  3 21 18  9 12 13  5  8 18
                 1 16 11 20 11 10  4  5 16  1 10 11
                """);
        assertBoard(Dealer.daily(Day.parse("2028-02-29")), """
                 4  6 14 15  2 11  4 18  9 15  8  9
                16 18 11 20  8 21 14  3  2  6 16  5
                10  6 11 10 19  8 13 12  3  1  5  8
                 1 16 11 12 13  7 10  7  6 18 17  4
                 2 16  3 20 19 14 18  2 12 17 21  9
                15 20 13  1 20  4  3 19  1 14 13  9
                10  7  5  7 17 21 17 19 21 12 15  5
                """);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "frozen-deals.tsv", delimiter = '\t', numLinesToSkip = 1)
    void layoutsAndOtherRules(Dealer dealer, int kinds, String query, String expected) {
        Params params = Params.parse(query);
        Board tiles = new Layout(Board.ofNumbered(params.get("tiles"))).unshuffled(kinds, Rules.of(params));
        assertThat(dealer.shuffle(tiles, new Rng(7, 0)).board()).hasToString(expected);
    }

    private static void assertBoard(Board board, String expected) {
        assertThat(board).isEqualTo(Board.parse(expected).under(board.rules()));
    }
}
