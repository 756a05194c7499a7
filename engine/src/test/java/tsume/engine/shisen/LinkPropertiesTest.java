package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;

class LinkPropertiesTest {
    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.underAnyRules(RandomBoards.sizes());
    }

    @Provide
    Arbitrary<Board> largestBoards() {
        return RandomBoards.underAnyRules(Arbitraries.just(RandomBoards.LARGEST));
    }

    @Property(seed = "1", tries = 300)
    void everyPairOfTilesAgreesWithThePlainSearch(@ForAll("boards") Board board) {
        assertAgreesWithThePlainSearch(board);
    }

    @Property(seed = "2", tries = 20)
    void soDoesEveryPairOnTheLargestBoard(@ForAll("largestBoards") Board board) {
        assertAgreesWithThePlainSearch(board);
    }

    @Test
    void andUnderEveryCombinationOfRules() {
        Rng rng = new Rng(3, 0);
        for (Rules rules : RandomBoards.everyRuleSet()) {
            for (int mix = 0; mix < 4; mix++) {
                Size size = new Size(3 + rng.below(6), 3 + rng.below(5));
                int[][] rows = RandomBoards.rows(size, mix % 2 == 0 ? 100 : 50, mix < 2 ? 0 : 20, 6, rng);
                Board board = Board.of(rows).under(rules);
                assertThat(board.rows()).isDeepEqualTo(Exhaustive.slid(rows, rules.slide()));
                assertAgreesWithThePlainSearch(board);
            }
        }
    }

    @Property(seed = "3", tries = 300)
    void theHintIsTheFirstLegalPairOfTheFirstKindThatHasOne(@ForAll("boards") Board board) {
        List<Move> moves = board.moves();
        Optional<Move> expected = board.tiles().stream()
                .flatMap(tile -> moves.stream().filter(move -> board.kind(move.first()) == board.kind(tile)))
                .findFirst();
        assertThat(board.hint()).isEqualTo(expected);
    }

    private static void assertAgreesWithThePlainSearch(Board board) {
        PlainSearch plain = new PlainSearch(board.rows(), board.rules());
        List<Cell> tiles = plain.tiles();
        int[] kinds = board.copyOfKinds();
        Occupancy occupancy = new Occupancy(board.size(), board.rules());
        occupancy.load(kinds);
        List<Router> routers = tiles.stream()
                .map(tile -> new Router(board.size(), board.rules(), kinds, tile.index()))
                .toList();
        List<int[][]> costs = tiles.stream().map(plain::costsFrom).toList();
        List<Move> moves = new ArrayList<>();
        int[] partners = new int[board.size().height() + 2];
        for (int i = 0; i < tiles.size(); i++) {
            Cell from = tiles.get(i);
            int count = occupancy.findPartners(from.index(), partners);
            for (int j = 0; j < tiles.size(); j++) {
                Cell to = tiles.get(j);
                if (i == j) {
                    continue;
                }
                Move move = new Move(from, to);
                int cost = costs.get(i)[to.row()][to.column()];
                boolean links = plain.allows(cost);
                count -= links ? 1 : 0;
                check(occupancy.links(from.index(), to.index()) == links, "link", board, move);
                check((partners[to.row()] >>> to.column() & 1) == (links ? 1 : 0), "partner", board, move);
                Link link = routers.get(i).link(routers.get(j));
                if (link instanceof Link.WalledIn walledIn) {
                    check(cost == PlainSearch.NO_PATH, "walled in", board, move);
                    int[][] inside = costs.get(walledIn.tile().equals(from) ? i : j);
                    int[][] outside = costs.get(walledIn.tile().equals(from) ? j : i);
                    check(List.of(from, to).contains(walledIn.tile()), "blame", board, move);
                    check(inside[0][0] == PlainSearch.NO_PATH, "enclosure", board, move);
                    if (j == (i + 1) % tiles.size()) {
                        assertEnclosure(plain, walledIn, inside, outside);
                    }
                } else {
                    check(link instanceof Link.Open == links, "bends", board, move);
                    Route route = link instanceof Link.Open open ? open.route() : ((Link.TooManyBends) link).route();
                    check(route.bends() * PlainSearch.BEND + route.length() == cost, "cost", board, move);
                    check(isFreePath(plain, route, move), "route", board, move);
                }
                boolean legal = links && plain.match(from, to);
                if (legal && i < j) {
                    moves.add(move);
                }
                // The board sets the same two finders up anew for each question.
                if (j == (i + 1) % tiles.size()) {
                    check(board.allows(move) == legal && board.link(from, to).equals(link), "board", board, move);
                }
            }
            check(count == 0, "count", board, new Move(from, from));
        }
        assertThat(board.moves()).isEqualTo(moves);
        assertThat(board.isStuck()).isEqualTo(moves.isEmpty() && !tiles.isEmpty());
    }

    /** The blamed tile has the less room, unless the other one is out in the open. */
    private static void assertEnclosure(PlainSearch plain, Link.WalledIn link, int[][] inside, int[][] outside) {
        List<Cell> around = new ArrayList<>();
        int moreRoomOutside = 0;
        for (int y = 0; y < inside.length; y++) {
            for (int x = 0; x < inside[0].length; x++) {
                boolean isInside = inside[y][x] != PlainSearch.NO_PATH;
                if (plain.isFree(x, y)) {
                    moreRoomOutside += (outside[y][x] != PlainSearch.NO_PATH ? 1 : 0) - (isInside ? 1 : 0);
                } else if (isInside && !new Cell(x, y).equals(link.tile())) {
                    around.add(new Cell(x, y));
                }
            }
        }
        assertThat(link.walls()).isEqualTo(around);
        assertThat(moreRoomOutside >= 0 || outside[0][0] != PlainSearch.NO_PATH).isTrue();
    }

    private static boolean isFreePath(PlainSearch plain, Route route, Move move) {
        int x = move.first().column();
        int y = move.first().row();
        int blockers = 0;
        for (Cell corner : route.corners()) {
            if (corner.column() != x && corner.row() != y) {
                return false;
            }
            while (corner.column() != x || corner.row() != y) {
                x += Integer.signum(corner.column() - x);
                y += Integer.signum(corner.row() - y);
                blockers += plain.isFree(x, y) ? 0 : 1;
            }
        }
        return blockers == 1 && route.corners().get(0).equals(move.first()) && new Cell(x, y).equals(move.second());
    }

    /** Runs millions of times, where AssertJ would cost more than the search. */
    private static void check(boolean holds, String what, Board board, Move move) {
        if (!holds) {
            throw new AssertionError("Wrong " + what + " for " + move + " on " + board.query());
        }
    }
}
