package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Rng;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.game.Category;
import tsume.engine.shisen.game.Setup;
import tsume.web.FakeHost;

class GameRulesTest {
    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @AfterEach
    void everySaveReadsBack() {
        player.assertEverySaveReadsBack();
    }

    @ParameterizedTest
    @CsvSource({
        "tiles=ABA&bends=1, A1-C1, too-many-bends",
        "tiles=ABA&border=closed, A1-C1, border-closed",
        "tiles=ABA/.B./...&border=closed&bends=1, A1-C1, too-many-bends",
        "tiles=AxB/xBA&wall=x&border=closed, A1-C2, walled-in",
        "tiles=.x../xAxA/.x..&wall=x, B2-D2, walled-in",
        "tiles=BABB/BBBB/ABBB&bends=3, B1-A3, removed"
    })
    void aLinkThatFailsSaysUnderWhichRule(String address, String move, String event) {
        player.open(address);
        assertThat(player.act(move).at("/event/type").asString()).isEqualTo(event);
    }

    @ParameterizedTest
    @CsvSource({
        "slide=left, sliding, left",
        "gravity=1, sliding, down",
        "bends=1, bends, 1",
        "border=closed, closedBorder, true"
    })
    void aRuleAloneInAnAddressDealsUnderIt(String address, String field, String value) {
        player.open("board=easy&seed=7");
        assertThat(player.open(address).get(field).toString()).contains(value);
    }

    @Test
    void undoSlidesTilesBackAndRedoSlidesThemAgain() {
        player.open("tiles=1,1,2,3,2,3&slide=left");
        JsonNode played = player.act("A1-B1").at("/event/slides");
        assertThat(player.act("undo").at("/event/slides"))
                .hasToString("{\"C1\":[2,0],\"D1\":[2,0],\"E1\":[2,0],\"F1\":[2,0]}");
        assertThat(player.act("redo").at("/event/slides")).isEqualTo(played);
        player.act("shuffle");
        assertThat(player.act("undo").at("/event/slides")).hasToString("{}");
    }

    @Test
    void aShuffleThatFindsNoDealCostsNothingAndEndsAStuckGame() {
        String walledIn = "tiles=.x.BB/xAx.A/.x...&wall=x";
        player.open(walledIn);
        JsonNode refused = player.act("shuffle");
        assertThat(refused.at("/event/type").asString()).isEqualTo("no-deal");
        assertThat(refused.get("shufflesLeft").asInt()).isEqualTo(2);
        assertThat(refused.get("status").asString()).isEqualTo("playing");
        player.act("D1-E1");
        assertThat(player.act("shuffle").get("loss").asString()).isEqualTo("no-deal");
        assertThat(new Player(host).open(walledIn).get("loss").asString()).isEqualTo("no-deal");
    }

    @Test
    void inPracticeSuchAGameCanBeUndoneOrEnded() {
        player.open("tiles=.x.BB/xAx.A/.x...&wall=x&practice=1");
        assertThat(player.send("give-up").get("status").asString()).isEqualTo("playing");
        player.act("D1-E1");
        assertThat(player.act("shuffle").get("canUndo").asBoolean()).isTrue();
        assertThat(player.send("give-up").get("loss").asString()).isEqualTo("no-deal");
    }

    @Test
    void aSaveKeepsRulesWallsAndNames() {
        player.open("tiles=🍎🍎🌸🍌/🧱🌼🍌.&wall=🧱&same=🌸,🌼&slide=left&border=closed");
        JsonNode left = player.act("A1-B1");
        JsonNode back = new Player(host).open("");
        for (String field : new String[] {"faces", "walls", "groups", "sliding", "closedBorder", "names"}) {
            assertThat(back.get(field)).isEqualTo(left.get(field));
        }
        assertThat(back.get("faces")).hasToString("[2,3,0,0,0,4,3,0]");
        assertThat(back.at("/names/4").asString()).isEqualTo("🌼");
    }

    @Test
    void eachClassicGameKeepsRecordsOfItsOwn() {
        winClassic(Category.CLASSIC, 200_000);
        assertThat(winClassic(Category.CLASSIC_GRAVITY, 300_000)
                        .at("/record/beaten")
                        .asBoolean())
                .isTrue();
        JsonNode history = player.tab.send("shisen-records", "history");
        assertThat(history.findValues("best")).hasToString("[null, null, null, 200, 300]");
        assertThat(player.send("restart").get("query").asString())
                .isEqualTo("board=classic&seed=4&practice=1&gravity=1");
    }

    @Test
    void aClassicDealThatWasPractisedSetsNoRecord() {
        player.open("board=classic&seed=4&practice=1");
        assertThat(winClassic(Category.CLASSIC, 1_000).at("/record/exclusion").asString())
                .isEqualTo("seen");
    }

    private JsonNode winClassic(Category category, double millis) {
        Setup setup = category.game(4);
        player.open(category.query() + "&seed=4");
        host.pass(millis);
        Dealer.SPREAD
                .deal(category.size(), setup.rules(), new Rng(4, 0))
                .order()
                .forEach(player::act);
        return player.send("show");
    }
}
