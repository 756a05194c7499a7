package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import tsume.engine.twist.method.Cue;
import tsume.engine.twist.method.Shortcut;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/** A shortcut's card, turned to match a position. */
record CardView(
        Cue.Base base,
        Cue.Kind kind,
        int number,
        List<String> solved,
        List<String> loose,
        List<String> onDoorstep,
        List<String> astray,
        List<Lodger> cuckoos,
        int savingTenths,
        Playback playback) {
    record Lodger(String piece, String host) {}

    static CardView of(OpenPuzzle open, Position position) {
        Shortcut shortcut = open.tables().course().shortcut(position);
        Cue cue = shortcut.cue();
        Puzzle puzzle = open.puzzle();
        return new CardView(
                cue.base(),
                cue.kind(),
                shortcut.number(),
                open.labels(cue.solved()),
                open.labels(cue.loose()),
                open.labels(cue.onDoorstep()),
                open.labels(cue.astray()),
                map(cue.cuckoos(), cuckoo -> new Lodger(puzzle.label(cuckoo.piece()), puzzle.label(cuckoo.host()))),
                (int) (10 * shortcut.saving() + 0.5),
                Playback.of(open, shortcut.solution(), new Target(puzzle.goal())));
    }
}
