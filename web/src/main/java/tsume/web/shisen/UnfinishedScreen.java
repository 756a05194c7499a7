package tsume.web.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.engine.Day;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.store.Store;
import tsume.web.Host;

/** Lists the games in play, and deletes one when the player asks. */
@Commands("shisen-unfinished")
public final class UnfinishedScreen {
    record Most(Optional<Integer> most) {}

    record Chosen(String query) {}

    private final Host host;
    private final SavedGames savedGames;

    public UnfinishedScreen(Host host, Store store) {
        this.host = host;
        savedGames = new SavedGames(store);
    }

    /** Counts them all, and describes the latest. */
    public UnfinishedView list(Most wanted) {
        List<SavedGame> games = savedGames.unfinished();
        games.removeIf(game -> game.stage() != SavedGame.Stage.IN_PLAY);
        List<UnfinishedView.Entry> entries = new ArrayList<>();
        for (SavedGame game : games.subList(0, Math.min(wanted.most().orElse(games.size()), games.size()))) {
            Board board = game.replay().board();
            Day playedOn = Day.at(game.savedAt(), host.zoneMinutes(game.savedAt()));
            entries.add(new UnfinishedView.Entry(
                    GameName.of(game.setup(), board), board.tileCount(), game.clockMillis() / 1000, playedOn));
        }
        return new UnfinishedView(games.size(), entries);
    }

    public void delete(Chosen game) {
        savedGames.discard(Setup.ofQuery(game.query()));
    }
}
