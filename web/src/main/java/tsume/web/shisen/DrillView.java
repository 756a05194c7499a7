package tsume.web.shisen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.speed.Drill;
import tsume.engine.shisen.speed.LinkType;

/**
 * A drill on screen.
 *
 * @param query opens the drill again after the rounds that are over
 * @param results the milliseconds of each of those, or nothing for a miss
 * @param missed the position with its pair, once the player has missed it
 */
record DrillView(
        PlayView play,
        Drill.Phase phase,
        LinkType link,
        int seconds,
        String query,
        int round,
        int rounds,
        double millisLeft,
        List<Optional<Integer>> results,
        int found,
        Optional<Integer> meanMillis,
        Optional<Frame> missed) {
    static DrillView of(Drill drill, Event event, double now) {
        Game game = drill.round();
        Board board = game.board();
        Drill.Phase phase = drill.phase();
        List<Optional<Integer>> results = drill.results();
        int found = 0;
        int millis = 0;
        for (Optional<Integer> result : results) {
            found += result.isPresent() ? 1 : 0;
            millis += result.orElse(0);
        }
        boolean open = phase == Drill.Phase.WAITING || phase == Drill.Phase.SEARCHING;
        boolean shown = phase == Drill.Phase.SEARCHING || phase == Drill.Phase.FOUND;
        return new DrillView(
                new PlayView(
                        BoardView.of(board),
                        drill.plan().query(List.of()),
                        shown ? Game.Status.PLAYING : Game.Status.PAUSED,
                        board.tileCount(),
                        0,
                        game.selected(),
                        List.of(),
                        GameEvent.of(event, game.start(), board)),
                phase,
                drill.plan().type(),
                drill.plan().seconds(),
                drill.plan().query(results),
                results.size() + (open ? 1 : 0),
                Drill.ROUNDS,
                drill.millisLeft(now),
                results,
                found,
                found == 0 ? Optional.empty() : Optional.of(millis / found),
                phase == Drill.Phase.MISSED
                        ? Optional.of(new Frame(
                                BoardView.of(board), 1, Optional.of(DrawnMove.on(board, drill.answer())), Map.of()))
                        : Optional.empty());
    }
}
