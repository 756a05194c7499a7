package tsume.web.shisen;

import java.util.Optional;
import tsume.engine.Day;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.solver.Traps;

/** What a game's title and address are made from. */
record GameName(
        String query, Optional<Preset> preset, Optional<Day> day, boolean practice, Optional<Trap> trap, Size size) {
    record Trap(int grade, int nextGrade) {}

    static GameName of(Setup setup, Board board) {
        int grade = setup.mode().trapGrade();
        Optional<Trap> trap = setup.mode().suddenDeath()
                ? Optional.of(new Trap(grade, Math.min(grade + 1, Traps.GRADES)))
                : Optional.empty();
        return new GameName(
                setup.query(), setup.preset(), setup.day(), setup.mode().practice(), trap, board.size());
    }
}
