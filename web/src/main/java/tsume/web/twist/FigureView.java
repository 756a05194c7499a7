package tsume.web.twist;

import java.util.List;
import tsume.engine.trainer.Plan;
import tsume.engine.twist.Distances;
import tsume.engine.twist.Layout;
import tsume.engine.twist.Palette;
import tsume.engine.twist.Puzzle;
import tsume.engine.twist.Tempo;
import tsume.web.Json;

/** All that the views need in order to draw any position. */
final class FigureView {
    private FigureView() {}

    static Json of(Puzzle puzzle, Layout layout, Distances toGoal) {
        List<Integer> cells = puzzle.grid().cellOfSlot();
        return new Json()
                .put("goal", puzzle.format(puzzle.goal()))
                .put("spread", Plan.SPREAD)
                .put("counts", toGoal.counts())
                .put("quickest", Utsuro.tempo(new Tempo(Tempo.SHORTEST_TURN, 0)))
                .put("slowest", Utsuro.tempo(new Tempo(Tempo.LONGEST, Tempo.LONGEST)))
                .put("reach", layout.reach())
                .put("pieceRadius", Layout.PIECE_RADIUS)
                .putEach(
                        "slots",
                        cells,
                        cell -> Utsuro.circle(layout.slots().get(cells.indexOf(cell)), Layout.PIECE_RADIUS)
                                .put("cell", cell))
                .putEach(
                        "discs",
                        layout.discs(),
                        disc -> Utsuro.circle(disc.centre(), disc.radius())
                                .put("name", disc.ring().name())
                                .putEach("cells", disc.ring().slots(), cells::get))
                .putEach(
                        "turns",
                        toGoal.turns(),
                        turn -> new Json()
                                .put("move", turn)
                                .put("disc", turn.ring().name())
                                .put(
                                        "degrees",
                                        360
                                                * turn.signedSteps()
                                                / turn.ring().slots().size()))
                .putEach(
                        "pieces",
                        Palette.PIECES,
                        look -> new Json()
                                .put("piece", look.piece())
                                .put("colour", look.colour())
                                .put("symbol", look.symbol()))
                .put("arrow", new Json().put("path", Palette.ARROW).put("radius", Palette.ARROW_RADIUS))
                .put(
                        "colours",
                        new Json()
                                .put("disc", Palette.DISC)
                                .put("rim", Palette.RIM)
                                .put("socket", Palette.SOCKET)
                                .put("clockwise", Palette.CLOCKWISE)
                                .put("anticlockwise", Palette.ANTICLOCKWISE));
    }
}
