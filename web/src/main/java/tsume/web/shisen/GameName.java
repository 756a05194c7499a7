package tsume.web.shisen;

import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Category;
import tsume.engine.shisen.game.GameMode;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Traps;

/** What a game's title and address are made from. */
record GameName(
        String query,
        Optional<Category> preset,
        Optional<Day> day,
        boolean practice,
        Optional<Trap> trap,
        Optional<GameMode.Level> level,
        Size size) {
    record Trap(int grade, int nextGrade) {}

    static GameName of(Setup setup, Board board) {
        Optional<Trap> trap = setup.mode() instanceof GameMode.Trap mode
                ? Optional.of(new Trap(mode.grade(), Math.min(mode.grade() + 1, Traps.GRADES)))
                : Optional.empty();
        return new GameName(
                setup.query(),
                setup.category(),
                setup.day(),
                setup.mode() instanceof GameMode.Practice,
                trap,
                setup.level(),
                board.size());
    }
}
