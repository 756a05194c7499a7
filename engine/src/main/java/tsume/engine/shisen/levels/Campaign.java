package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.puzzles.PuzzleFolder;

/** The levels that come with the game. Progress is stored by number, so new ones may only go at the end. */
public final class Campaign {
    private Campaign() {}

    /** In order. */
    public static List<CampaignLevel> levels() {
        Iterator<String> packs =
                Text.split(PuzzleFolder.campaign(), PuzzleFolder.SEPARATOR).iterator();
        List<CampaignLevel> levels = new ArrayList<>();
        for (Chapter chapter : Chapter.values()) {
            for (Level level : LevelFile.read(packs.next(), new Notes())) {
                levels.add(new CampaignLevel(
                        levels.size() + 1, chapter, level.name(), level.board().board()));
            }
        }
        return levels;
    }
}
