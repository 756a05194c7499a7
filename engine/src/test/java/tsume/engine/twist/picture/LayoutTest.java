package tsume.engine.twist.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.picture.Layout.Arrow;
import tsume.engine.twist.picture.Layout.Point;
import tsume.engine.twist.table.Distances;

class LayoutTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final Layout LAYOUT = new Layout(UTSURO);

    @Test
    void greensHomeIsOnTopAndTheDiscsStandWhereTheirNamesSay() {
        assertThat("GBRK"
                        .chars()
                        .mapToObj(piece ->
                                LAYOUT.slots().get(UTSURO.goal().pieces().indexOf(piece))))
                .containsExactly(new Point(0, -100), new Point(100, 0), new Point(0, 100), new Point(-100, 0));
        assertThat(LAYOUT.discs())
                .hasSize(4)
                .allSatisfy(disc -> assertThat(disc.move().name())
                        .isEqualTo((disc.centre().y() < 0 ? "N" : "S")
                                + (disc.centre().x() < 0 ? "W" : "E")));
    }

    @Test
    void noArrowOfAnySolutionCoversAPieceOrAnotherArrow() {
        Distances distances = new Distances(UTSURO, Metric.QUARTER);
        for (int depth = 1; depth <= distances.greatest(); depth++) {
            for (Position position : distances.positionsAt(depth)) {
                List<Arrow> arrows = LAYOUT.arrows(distances.solve(position));
                assertThat(arrows).hasSize(depth).allMatch(arrow -> isClear(arrow, arrows));
            }
        }
    }

    private static boolean isClear(Arrow arrow, List<Arrow> arrows) {
        return LAYOUT.slots().stream().allMatch(slot -> gap(arrow, slot) >= Layout.PIECE_RADIUS)
                && arrows.stream()
                        .allMatch(other -> other.equals(arrow) || gap(arrow, other.centre()) >= other.radius());
    }

    private static double gap(Arrow arrow, Point point) {
        return Math.hypot(arrow.centre().x() - point.x(), arrow.centre().y() - point.y()) - arrow.radius();
    }
}
