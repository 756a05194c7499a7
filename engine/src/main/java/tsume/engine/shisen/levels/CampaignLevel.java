package tsume.engine.shisen.levels;

import java.util.List;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.GameMode;
import tsume.engine.shisen.game.Setup;

/** A level of the campaign, numbered from 1. Its text is read on demand, since a game needs only its own. */
public record CampaignLevel(int number, Chapter chapter, LevelText text) {
    public String name() {
        return text.name();
    }

    public Board board() {
        return text.read(new Params(List.of()), new Notes()).board().board();
    }

    public GameMode.Level mode() {
        int pairs = board().tiles().size() / 2;
        return new GameMode.Level(number, chapter.parSeconds(pairs), chapter.limitSeconds(pairs));
    }

    public Setup setup() {
        return Setup.level(board(), mode());
    }
}
