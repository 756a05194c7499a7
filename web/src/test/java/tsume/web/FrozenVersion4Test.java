package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.game.LevelWin;
import tsume.web.shisen.Player;

/** Every release must find the same things in the {@link Frozen} samples of version 4. */
@ParameterizedClass
@ValueSource(strings = {"storage", "export"})
class FrozenVersion4Test {
    private final FakeHost host = new FakeHost("2026-12-26T10:00:00Z");
    private final Player player;

    FrozenVersion4Test(String sample) {
        Frozen.load(sample, 4, host);
        player = new Player(host);
    }

    @Test
    void gamesKeepTheTimeOfEachAction() {
        assertThat(times("tiles=1,1,2,2,3,3")).isEqualTo("0 1200 2500");
        assertThat(times("tiles=1,1,2,2")).isEqualTo("0 1500 600");
        assertThat(player.tab.notices).isEmpty();
    }

    @Test
    void aGameKeepsItsGhostAndItsNamesAndALevelItsStars() {
        JsonNode race = player.open("tiles=1,1,2,2&level=7&par=20&limit=30").get("race");
        assertThat(race.at("/ghost/total").asInt()).isEqualTo(14);
        assertThat(player.open("tiles=🍎🍎").get("status").asString()).isEqualTo("won");
        assertThat(Session.store(host, host).all(LevelWin.FORMAT))
                .containsExactly(new LevelWin(3, 1798275640000.0, 18, true, false));
    }

    @Test
    void olderGamesHaveNoTimes() {
        Frozen.load("storage", 2, host);
        assertThat(times("board=easy&seed=8")).isEmpty();
        assertThat(times("board=easy&seed=7")).isEmpty();
    }

    @Test
    void aPlayerWhoIsSlowThroughTheBorder() {
        JsonNode report = player.tab.send("speed", "report", "recent=false");
        assertThat(report.get("games").asInt()).isEqualTo(8);
        assertThat(report.get("pairs").asInt()).isEqualTo(192);
        assertThat(report.get("slowest").asString()).isEqualTo("border");
        assertThat(player.tab.notices).isEmpty();
    }

    private String times(String query) {
        player.open(query);
        return player.send("transcript").get("times").asString();
    }
}
