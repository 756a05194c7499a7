package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.levels.Chapter;

/** What the pages need of each level. Reading every level file would take a phone seconds, so the build does it. */
public final class CampaignIndex {
    /** In the rows of an {@code outline}, {@code o} is a tile, a dot is a hole and {@code #} is a wall. */
    record Entry(int number, Chapter chapter, String name, String query, List<String> outline) {}

    private CampaignIndex() {}

    static List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (String line : Text.split(texts(), "\n")) {
            List<String> words = Text.words(line);
            Chapter chapter = Text.choice(words.get(0), Chapter.values());
            entries.add(
                    new Entry(entries.size() + 1, chapter, words.get(1), words.get(2), Text.split(words.get(3), "/")));
        }
        return entries;
    }

    /** A line for each level. The site's build puts the result in place of this method. */
    public static String texts() {
        List<String> lines = new ArrayList<>();
        for (CampaignLevel level : Campaign.levels()) {
            lines.add(Text.join(
                    " ",
                    List.of(
                            Text.keyword(level.chapter()),
                            level.name(),
                            level.setup().query(),
                            outline(level.board()))));
        }
        return Text.join("\n", lines);
    }

    private static String outline(Board board) {
        List<StringBuilder> rows = new ArrayList<>();
        for (int[] faces : board.rows()) {
            StringBuilder row = new StringBuilder();
            for (int face : faces) {
                row.append(face == Board.WALL ? '#' : face == 0 ? '.' : 'o');
            }
            rows.add(row);
        }
        return Text.join("/", rows);
    }
}
