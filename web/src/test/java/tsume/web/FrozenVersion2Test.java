package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.web.shisen.Player;

/** Every release must find the same things in the {@link Frozen} samples of version 2. */
@ParameterizedClass
@ValueSource(strings = {"storage", "export"})
class FrozenVersion2Test {
    private final FakeHost host = new FakeHost("2026-12-26T09:00:00Z");
    private final Player player = new Player(host);

    FrozenVersion2Test(String sample) {
        Frozen.load(sample, 2, host);
    }

    @AfterEach
    void nothingWasSetAside() {
        assertThat(player.tab.notices).isEmpty();
        assertThat(player.export()).doesNotContain("aside/");
    }

    @Test
    void gamesAtEachStage() {
        assertThat(player.unfinished()).containsExactly("board=easy&seed=8");
        assertThat(state("board=hard&seed=9&practice=1")).isEqualTo("playing 112 2000");
        assertThat(state("board=easy&seed=8")).isEqualTo("paused 42 20000");
        assertThat(state("tiles=AB/CD")).isEqualTo("lost 4 4000");
        assertThat(state("board=easy&seed=7")).isEqualTo("won 0 61000");
        assertThat(player.send("transcript").get("actions").asString().split(" "))
                .hasSize(24);
    }

    @Test
    void aSeenDealAndADraft() {
        assertThat(player.open("board=hard&seed=9").at("/record/exclusion").asString())
                .isEqualTo("seen");
        assertThat(player.tab
                        .send("draft", "show", "name=shisen/solve")
                        .get("text")
                        .asString())
                .isEqualTo("tiles=AB%0AB&edit=1");
    }

    @Test
    void attempts() {
        assertThat(player.tab
                        .send("twist-progress", "csv")
                        .get("file")
                        .asString()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).contains(",timed,x.Bx..GR..K.x..x,", ",won,6,", ",9000,"),
                        row -> assertThat(row).contains(",lesson,xRKx..B.G...x..x,", ",lost,", "stages=R,G,BK&any=1"),
                        row -> assertThat(row).contains(",streak,x..x.GB..R..xK.x,", ",won,1,SW,"),
                        row -> assertThat(row).contains(",streak,x..x..RBKG..x..x,", ",won,2,NW' SE',"));
    }

    @Test
    void aStreakInItsThirdRound() {
        player.tab.send("twist-run", "open", "mode=streak", "seed=4", "run=7");
        JsonNode run = player.tab.send("twist-run", "act", "action=resume");
        assertThat(run.get("position").asString()).isEqualTo("x..x..B..KGRx..x");
    }

    private String state(String query) {
        JsonNode game = player.open(query);
        return game.get("status").asString() + " " + game.get("tilesLeft") + " " + game.get("clockMillis");
    }
}
