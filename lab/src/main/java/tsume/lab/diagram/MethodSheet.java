package tsume.lab.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** A method as one picture: for each stage its target, then a diagram of each shape. */
public final class MethodSheet {
    private static final int COLUMNS = 8;
    private static final int LINE = 80;
    private static final int TEXT_SIZE = 52;

    private MethodSheet() {}

    public static String svg(Method method, String title, String summary) {
        List<Stage> stages = method.stages();
        Puzzle puzzle = stages.get(stages.size() - 1).distances().puzzle();
        List<List<List<Position>>> shapes = stages.stream().map(Stage::shapes).toList();
        List<String> notes = new ArrayList<>(List.of(
                summary,
                "Find the shape, turned or mirrored, and follow the numbered arrows. A mirror reverses each turn."));
        if (method.isAnyColour()) {
            notes.add(
                    "Any colours may stand for those drawn. Take the copy of each stage that needs the fewest turns.");
        }
        int rows = shapes.stream().mapToInt(stage -> rowsFor(stage.size())).sum();
        DiagramPage page = new DiagramPage(puzzle, title, COLUMNS, rows, LINE * (notes.size() + 2 * stages.size()));
        notes.forEach(note -> page.addLine(note, TEXT_SIZE, "normal", LINE));
        for (int index = 0; index < stages.size(); index++) {
            Stage stage = stages.get(index);
            Position target = stage.target().position();
            String pieces = stage.newPieces()
                    .chars()
                    .mapToObj(piece -> puzzle.label((char) piece))
                    .collect(Collectors.joining(" "));
            page.addLine("Stage " + (index + 1) + ": " + (pieces.isEmpty() ? "finish" : pieces), 60, "bold", 2 * LINE);
            page.addTarget(target);
            shapes.get(index).forEach(members -> page.addDiagram(members.get(0), stage.route(members.get(0))));
            page.endRow();
        }
        return page.finish();
    }

    private static int rowsFor(int shapes) {
        return shapes / COLUMNS + 1;
    }
}
