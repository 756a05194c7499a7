package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.shisen.game.LevelWin;
import tsume.web.shisen.Player;

/** Every release must find the same times in the {@link Frozen} games, and none in those saved without. */
class FrozenTimedGamesTest {
    private final FakeHost host = new FakeHost("2026-12-26T10:00:00Z");
    private final Player player = new Player(host);

    @Test
    void gamesKeepTheTimeOfEachAction() {
        loadSample();
        assertThat(times("tiles=1,1,2,2,3,3")).isEqualTo("0 1200 2500");
        assertThat(times("tiles=1,1,2,2")).isEqualTo("0 1500 600");
        assertThat(player.tab.notices).isEmpty();
    }

    @Test
    void aGameKeepsItsGhostAndItsNamesAndALevelItsStars() {
        loadSample();
        JsonNode race = player.open("tiles=1,1,2,2&level=7&par=20&limit=30").get("race");
        assertThat(race.at("/ghost/total").asInt()).isEqualTo(14);
        assertThat(player.open("tiles=🍎🍎").get("status").asString()).isEqualTo("won");
        assertThat(Session.store(host, host).all(LevelWin.FORMAT))
                .containsExactly(new LevelWin(3, 1798275640000.0, 18, true, false));
    }

    @Test
    void olderGamesHaveNone() {
        Frozen.load("storage", 2, host);
        assertThat(times("board=easy&seed=8")).isEmpty();
        assertThat(times("board=easy&seed=7")).isEmpty();
    }

    private void loadSample() {
        JsonMapper.shared()
                .readTree(Frozen.read("storage-timed-games.json"))
                .forEachEntry((key, line) -> host.storage.put(key, line.asString()));
    }

    private String times(String query) {
        player.open(query);
        return player.send("transcript").get("times").asString();
    }
}
