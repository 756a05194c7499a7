package tsume.web.shisen;

import java.util.List;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.store.Store;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** Lists the games in play, and deletes one when the player asks. */
public final class UnfinishedScreen implements Screen {
    private final Host host;
    private final SavedGames savedGames;

    public UnfinishedScreen(Host host, Store store) {
        this.host = host;
        savedGames = new SavedGames(store);
    }

    /** Counts them all, and describes at {@code most} so many. */
    @Override
    public Json handle(String command, Params params) {
        switch (command) {
            case "delete" -> savedGames.discard(Setup.ofQuery(params.get("query")));
            case "list" -> {}
            default -> throw Screen.unknown(command);
        }
        List<SavedGame> games = savedGames.unfinished();
        games.removeIf(game -> game.stage() != SavedGame.Stage.IN_PLAY);
        int shown = params.has("most") ? Math.min(Text.digits(params.get("most")), games.size()) : games.size();
        return new Json().put("count", games.size()).putEach("games", games.subList(0, shown), this::describe);
    }

    private Json describe(SavedGame game) {
        Board board = game.replay().board();
        return GameView.withName(new Json(), game.setup())
                .put("width", board.size().width())
                .put("height", board.size().height())
                .put("tilesLeft", board.tiles().size())
                .put("seconds", game.clockMillis() / 1000)
                .put("playedOn", Day.at(game.savedAt(), host.zoneMinutes(game.savedAt())));
    }
}
