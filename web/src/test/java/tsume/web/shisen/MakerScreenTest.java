package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.levels.Grader;
import tsume.engine.shisen.levels.LevelFile;
import tsume.web.FakeHost;

class MakerScreenTest {
    private static final String DESIGN = "layout=.4o./2o2x2o/6o/6o&kinds=5&slide=left&bends=1&seed=3";

    private MakerScreen screen = new MakerScreen(() -> 0);

    @ParameterizedTest
    @CsvSource({
        "edit=wall&cell=A1,x2o/3o",
        "edit=paint&cell=B2,3o/o.o",
        "edit=wall&cell=A1&mirror=left-right,xox/3o",
        "edit=wall&cell=A1&mirror=top-bottom,x2o/x2o",
        "edit=paint&cell=A1&mirror=both,.o./.o.",
        "edit=width&cells=4,4o/4o",
        "edit=height&cells=1,3o",
        "edit=clear,3./3."
    })
    void anEditGivesTheNewLayout(String edit, String layout) {
        assertThat(ask("edit", "layout=3o/3o&slide=down&" + edit)
                        .at("/view/text")
                        .asString())
                .isEqualTo(layout);
    }

    @Test
    void aTileCanBeDrawnOverAWallOrAHole() {
        assertThat(ask("edit", "layout=xo.&edit=paint&name=1&cell=A1&mirror=both")
                        .at("/view/text")
                        .asString())
                .isEqualTo("3o");
    }

    @ParameterizedTest
    @CsvSource({
        "layout=2o/o.,odd-layout",
        "layout=2./x.,empty-board",
        "layout=oxo&border=closed,no-deal",
        "layout=4o&kinds=3,too-many-kinds",
        "layout=4o&kinds=1.5,bad-number",
        "layout=31o,bad-layout-code"
    })
    void aDesignThatCannotBeDealtIsRefusedBeforeAnyDeal(String design, String problem) {
        assertThat(ask("check", design).at("/problem/key").asString()).isEqualTo(problem);
    }

    @Test
    void aDesignIsCounted() {
        assertThat(ask("check", DESIGN).get("view")).hasToString("{\"tiles\":20,\"walls\":2,\"kinds\":5}");
    }

    @Test
    void thePreviewTheLinkTheLevelFileAndTheGradeAreOfOneBoard() {
        JsonNode dealt = ask("deal", DESIGN).get("view");
        Board filed = LevelFile.read(dealt.get("levelFile").asString(), new Notes())
                .get(0)
                .board()
                .board();
        Player friend = new Player(new FakeHost("2026-12-25T03:00:00Z"));
        assertThat(friend.open(dealt.get("query").asString()).get("kinds")).isEqualTo(dealt.at("/board/kinds"));
        assertThat(Board.ofQuery(friend.send("transcript").get("start").asString()))
                .isEqualTo(filed);
        int wins = Grader.grade(filed, Grader.GAMES, Grader.SEED, () -> true).wins();
        assertThat(ask("grade", DESIGN).get("view"))
                .hasToString("{\"outlook\":\"winnable\",\"wins\":" + wins + ",\"games\":1000}");
    }

    @ParameterizedTest
    @ValueSource(strings = {DESIGN, "layout=4o/4o&kinds=3&seed=1", "seed=1&gravity=1"})
    void aGamesLinkOpensItsDesignInTheEditor(String design) {
        JsonNode dealt = ask("deal", design);
        assertThat(ask("deal", dealt.requiredAt("/view/query").asString())).isEqualTo(dealt);
    }

    @Test
    void aSlowDeviceGradesWithFewerGamesAndSaysHowMany() {
        int[] millis = {0};
        screen = new MakerScreen(() -> millis[0] += 3000);
        assertThat(ask("grade", DESIGN).at("/view/games").asInt()).isEqualTo(150);
    }

    private JsonNode ask(String command, String query) {
        return JsonMapper.shared()
                .readTree(new MakerScreenCommands(screen)
                        .reply(command, Params.parse(query))
                        .toString());
    }
}
