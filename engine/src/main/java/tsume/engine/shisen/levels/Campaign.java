package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Text;
import tsume.puzzles.PuzzleFolder;

/** The levels that come with the game. Progress is stored by number, so new ones may only go at the end. */
public final class Campaign {
    private Campaign() {}

    /** In order. */
    public static List<CampaignLevel> levels() {
        List<String> packs = Text.split(PuzzleFolder.campaign(), PuzzleFolder.SEPARATOR);
        List<CampaignLevel> levels = new ArrayList<>();
        for (Chapter chapter : Chapter.values()) {
            LevelFile.split(packs.get(chapter.ordinal()))
                    .forEach(text -> levels.add(new CampaignLevel(levels.size() + 1, chapter, text)));
        }
        return levels;
    }
}
