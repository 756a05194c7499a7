package tsume.lab.diagram;

import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** A course as one picture: the rule, then a diagram of each card. */
public final class CourseSheet {
    private static final int COLUMNS = 5;
    private static final int LINE = 70;
    private static final int TEXT_SIZE = 44;

    public record Card(Position position, List<Turn> turns, String moves, String name) {}

    private CourseSheet() {}

    public static String svg(Puzzle puzzle, String title, List<String> notes, List<Card> cards) {
        int rows = (cards.size() + COLUMNS - 1) / COLUMNS;
        DiagramPage page = new DiagramPage(puzzle, title, COLUMNS, rows, LINE * notes.size());
        notes.forEach(note -> page.addLine(note, TEXT_SIZE, "normal", LINE));
        cards.forEach(card -> page.add(card.position(), card.turns(), card.name(), card.moves()));
        return page.finish();
    }
}
