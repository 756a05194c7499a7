package tsume.engine.shisen.levels;

import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.GameMode;
import tsume.engine.shisen.game.Setup;

/** A level of the campaign, numbered from 1. */
public record CampaignLevel(int number, Chapter chapter, String name, Board board) {
    public GameMode.Level mode() {
        int pairs = board.tileCount() / 2;
        return new GameMode.Level(number, chapter.parSeconds(pairs), chapter.limitSeconds(pairs));
    }

    public Setup setup() {
        return Setup.level(board, mode());
    }
}
