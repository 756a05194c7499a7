package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.model.Grid;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

/**
 * Stages as text, set apart by commas. {@code BG} brings those pieces home, and the earlier ones with them. A position
 * with dots, such as {@code x..x...B....x..x}, is a waypoint for the pieces that it shows. Whatever is left makes a last
 * stage.
 */
public final class MethodNotation {
    public static final int MAX_STAGES = 20;

    private MethodNotation() {}

    /** Named pieces go to their places in {@code home}: the goal, or a waypoint from which one finish reaches it. */
    public static List<Target> read(Puzzle puzzle, String text, Position home) {
        List<String> stages = Text.split(Text.plain(text), ",;");
        stages.removeIf(stage -> Text.words(stage).isEmpty());
        if (stages.size() > MAX_STAGES) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, stages.size(), MAX_STAGES);
        }
        List<Target> targets = new ArrayList<>();
        String placed = "";
        for (String stage : stages) {
            Target target = stage.indexOf(Position.BLANK) >= 0
                    ? pictured(puzzle, stage, placed)
                    : Target.of(home, withNamed(puzzle, stage, placed, text));
            addIfNew(targets, target);
            placed = target.pieces();
        }
        addIfNew(targets, new Target(home));
        addIfNew(targets, new Target(puzzle.goal()));
        return targets;
    }

    public static String write(Puzzle puzzle, List<Target> targets) {
        List<String> stages = new ArrayList<>();
        Target earlier = Target.of(puzzle.goal(), "");
        for (Target target : targets) {
            List<String> added = new ArrayList<>();
            for (char piece : target.piecesBeyond(earlier).toCharArray()) {
                added.add(puzzle.label(piece));
            }
            boolean named = !added.isEmpty() && target.fits(puzzle.goal());
            stages.add(
                    named
                            ? Text.join(puzzle.picture().longNames().isEmpty() ? "" : " ", added)
                            : puzzle.format(target.position()));
            earlier = target;
        }
        return Text.join(",", stages);
    }

    private static void addIfNew(List<Target> targets, Target target) {
        if (targets.isEmpty() || !targets.get(targets.size() - 1).position().equals(target.position())) {
            targets.add(target);
        }
    }

    private static Target pictured(Puzzle puzzle, String stage, String placed) {
        StringBuilder shown = new StringBuilder(placed);
        for (String cell : PieceNames.of(puzzle).cellsIn(stage)) {
            if (!cell.equals(".") && !cell.equalsIgnoreCase(String.valueOf(Grid.UNUSED))) {
                shown.append(PieceNames.of(puzzle).checkedPiece(cell));
            }
        }
        return new Target(
                Target.of(puzzle.goal(), shown.toString()).asGoalOf(puzzle).parsePosition(stage));
    }

    private static String withNamed(Puzzle puzzle, String stage, String placed, String whole) {
        StringBuilder pieces = new StringBuilder(placed);
        for (String name : PieceNames.of(puzzle).cellsIn(stage)) {
            char piece = PieceNames.of(puzzle).checkedPiece(name);
            if (pieces.indexOf(String.valueOf(piece)) >= 0) {
                throw new BadInput(Problem.POSITION_PIECES, whole, name, 2, 1);
            }
            pieces.append(piece);
        }
        return pieces.toString();
    }
}
