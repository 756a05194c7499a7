package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LinkPropertiesTest {
    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.of(RandomBoards.sizes());
    }

    @Provide
    Arbitrary<Board> largestBoards() {
        return RandomBoards.of(Arbitraries.just(RandomBoards.LARGEST));
    }

    @Property(seed = "1", tries = 300)
    void everyPairOfTilesAgreesWithThePlainSearch(@ForAll("boards") Board board) {
        assertAgreesWithThePlainSearch(board);
    }

    @Property(seed = "2", tries = 20)
    void soDoesEveryPairOnTheLargestBoard(@ForAll("largestBoards") Board board) {
        assertAgreesWithThePlainSearch(board);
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
        Map<Cell, Map<Cell, PlainSearch.Cost>> allCosts = PlainSearch.fromAll(board);
        List<Move> moves = PlainSearch.moves(board, allCosts);
        assertThat(board.moves()).isEqualTo(moves);
        assertThat(board.isStuck()).isEqualTo(moves.isEmpty() && !board.tiles().isEmpty());
        Set<Move> legal = new HashSet<>(moves);
        board.tiles().parallelStream().forEach(from -> {
            Map<Cell, PlainSearch.Cost> costs = allCosts.get(from);
            assertThat(fastPartners(board, from)).isEqualTo(PlainSearch.partners(board, costs));
            for (Cell to : board.tiles()) {
                if (!to.equals(from)) {
                    Move move = new Move(from, to);
                    assertThat(board.allows(move))
                            .isEqualTo(legal.contains(move) || legal.contains(new Move(to, from)));
                    assertLink(board, move, Optional.ofNullable(costs.get(to)));
                }
            }
        });
    }

    private static List<Cell> fastPartners(Board board, Cell from) {
        Occupancy occupancy = new Occupancy(board.size(), board.rules());
        occupancy.load(board.copyOfKinds());
        int[] masks = new int[board.size().height() + 2];
        int count = occupancy.findPartners(from.index(), masks);
        List<Cell> partners = board.tiles().stream()
                .filter(tile -> (masks[tile.row()] >>> tile.column() & 1) != 0)
                .toList();
        assertThat(partners).hasSize(count);
        assertThat(board.tiles().stream()
                        .filter(tile -> !tile.equals(from) && occupancy.links(from.index(), tile.index())))
                .isEqualTo(partners);
        return partners;
    }

    private static void assertLink(Board board, Move move, Optional<PlainSearch.Cost> best) {
        Link link = board.link(move.first(), move.second());
        if (best.isEmpty()) {
            assertThat(link).isInstanceOf(Link.WalledIn.class);
            assertThat(((Link.WalledIn) link).tile()).isIn(move.first(), move.second());
            return;
        }
        assertThat(link).isInstanceOf(best.get().bends() <= 2 ? Link.Open.class : Link.TooManyBends.class);
        Route route = link instanceof Link.Open open ? open.route() : ((Link.TooManyBends) link).route();
        assertThat(new PlainSearch.Cost(route.bends(), route.length())).isEqualTo(best.get());
        List<Cell> walked = walk(route);
        assertThat(new Move(walked.get(0), walked.get(walked.size() - 1))).isEqualTo(move);
        assertThat(walked.subList(1, walked.size() - 1)).allMatch(cell -> PlainSearch.isFree(board, cell));
    }

    private static List<Cell> walk(Route route) {
        Cell cell = route.corners().get(0);
        List<Cell> cells = new ArrayList<>(List.of(cell));
        for (Cell corner : route.corners()) {
            int dx = Integer.signum(corner.column() - cell.column());
            int dy = Integer.signum(corner.row() - cell.row());
            assertThat(dx * dy).as("a segment is not diagonal").isZero();
            while (!cell.equals(corner)) {
                cell = new Cell(cell.column() + dx, cell.row() + dy);
                cells.add(cell);
            }
        }
        return cells;
    }
}
