package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.speed.LinkType;
import tsume.engine.shisen.speed.OpenPair;
import tsume.web.FakeHost;

class SpeedScreenTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @Test
    void aNewPlayerIsToldHowManyGamesAreWanted() {
        play(1, LinkType.FAR);
        JsonNode report = report(player, false);
        assertThat(report.get("gamesWanted").asInt()).isEqualTo(4);
        assertThat(report.findValues("slowness")).hasSize(5).allMatch(JsonNode::isNull);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tick", "suspend", "next"})
    void aWonGameCountsWhateverFollowsItsLastTap(String command) {
        player.open("board=easy&seed=7");
        for (Move move : Dealer.SPREAD.deal(Preset.EASY.size(), 7).order()) {
            host.pass(1000);
            player.send("tap", "cell=" + move.first());
            player.send("tap", "cell=" + move.second());
        }
        player.send(command);
        assertThat(report(player, false).get("games").asInt()).isEqualTo(1);
    }

    @Test
    void whatWasLearntOutlastsTheSavedGamesAndIsExportedOnce() {
        play(8, LinkType.BORDER);
        JsonNode report = report(player, false);
        assertThat(report.get("slowest").asString()).isEqualTo("border");
        assertThat(host.storage.keySet().removeIf(key -> key.startsWith("tsume/shisen-result/")))
                .isTrue();
        Player elsewhere = new Player(new FakeHost("2026-12-26T03:00:00Z"));
        elsewhere.importFile(player.export());
        elsewhere.importFile(player.export());
        assertThat(report(elsewhere, false)).isEqualTo(report);
        assertThat(elsewhere.tab.send("speed-drill", "open").get("link").asString())
                .isEqualTo("border");
    }

    @Test
    void recentGamesShowThatAWeaknessHasMoved() {
        play(24, LinkType.BORDER);
        play(20, LinkType.STRAIGHT);
        assertThat(report(player, false).get("games").asInt()).isEqualTo(44);
        assertThat(report(player, true).get("games").asInt()).isEqualTo(20);
        assertThat(report(player, true).get("slowest").asString()).isEqualTo("straight");
    }

    @Test
    void aDrillGoesOnFromItsAddressAndShowsThePairThatWasMissed() {
        drill("open", "link=far", "seed=7");
        Move pair = Player.board(drill("act", "step=go-on").get("play")).moves().get(0);
        host.pass(1500);
        drill("tap", "cell=" + pair.second());
        assertThat(drill("tap", "cell=" + pair.first()).get("query").asString())
                .isEqualTo("link=far&seconds=20&seed=7&times=1500");
        JsonNode second = drill("act", "step=go-on").get("play");

        drill("open", "link=far", "seconds=20", "seed=7", "times=1500");
        assertThat(drill("act", "step=go-on").get("play")).isEqualTo(second);
        host.pass(20_000);
        JsonNode missed = drill("act", "step=check-time");
        assertThat(missed.at("/missed/move/cells").valueStream().map(JsonNode::asString))
                .containsExactly(Player.board(second).moves().get(0).toString().split("-"));
        assertThat(missed.get("query").asString()).endsWith("times=1500,x");
    }

    @Test
    void aFinishedDrillAveragesThePairsThatWereFound() {
        JsonNode view = drill("open", "times=1000,x,x,x,x,x,x,x,x,2000");
        assertThat(view.get("phase").asString()).isEqualTo("finished");
        assertThat(view.get("found").asInt()).isEqualTo(2);
        assertThat(view.get("meanMillis").asInt()).isEqualTo(1500);
    }

    @ParameterizedTest
    @CsvSource({
        "link=diagonal,bad-choice",
        "seconds=0,bad-number",
        "times=20001,bad-number",
        "'times=x,x,x,x,x,x,x,x,x,x,x',bad-number"
    })
    void aBadDrillAddressIsRefused(String param, String problem) {
        assertThat(player.tab.problem("speed-drill", "open", param).get("key").asString())
                .isEqualTo(problem);
    }

    /** Plays easy games to their end, with pairs of one type taken last and slowly. */
    private void play(int games, LinkType weakness) {
        for (int game = 0; game < games; game++) {
            Rng rng = new Rng(games, game);
            JsonNode view = player.open("board=easy&seed=" + rng.below(1_000_000));
            while (List.of("playing", "stuck").contains(view.get("status").asString())) {
                List<OpenPair> open = OpenPair.allOn(Player.board(view));
                if (open.isEmpty()) {
                    view = player.act("shuffle");
                    continue;
                }
                OpenPair pair = List.of(rng.pick(open), rng.pick(open)).stream()
                        .min(Comparator.comparing(seen -> seen.type() == weakness))
                        .orElseThrow();
                host.pass(pair.type() == weakness ? 3000 : 1500);
                view = player.act(pair.move());
            }
        }
    }

    private static JsonNode report(Player of, boolean recent) {
        return of.tab.send("speed", "report", "recent=" + recent);
    }

    private JsonNode drill(String command, String... params) {
        return player.tab.send("speed-drill", command, params);
    }
}
