package tsume.lab.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.method.Stage;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** A method as one picture: for each stage its target, then a diagram of each case. */
public final class MethodSheet {
    private static final int COLUMNS = 8;
    private static final int LINE = 80;
    private static final int TEXT_SIZE = 52;

    private MethodSheet() {}

    public static String svg(Method method, String title, String summary) {
        List<Stage> stages = method.stages();
        Puzzle puzzle = stages.get(stages.size() - 1).distances().puzzle();
        List<List<List<Position>>> cases = stages.stream().map(Stage::cases).toList();
        List<String> notes = new ArrayList<>(List.of(
                summary,
                "Find the case, turned or mirrored, and follow the numbered arrows. A mirror reverses each turn."));
        if (method.isAnyColour()) {
            notes.add(
                    "Any colours may stand for those drawn. Take the copy of each stage that needs the fewest turns.");
        }
        int rows = cases.stream().mapToInt(stage -> rowsFor(stage.size())).sum();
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
            cases.get(index).forEach(members -> page.addDiagram(members.get(0), stage.route(members.get(0))));
            page.endRow();
        }
        return page.finish();
    }

    private static int rowsFor(int cases) {
        return cases / COLUMNS + 1;
    }
}
