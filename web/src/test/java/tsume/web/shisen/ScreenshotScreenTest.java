package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.web.ReaderBridge;

class ScreenshotScreenTest {
    private static final String ROW = "reading=0,0,50,10_5x1_";

    @Test
    void aDoubtedTileDoesNotStandForItsPicture() {
        JsonNode view = ask("show", ROW + "1q.1.2.2q.0").get("view");
        assertThat(view.get("pictures")).hasToString("{\"1\":\"10,0,20,10\",\"2\":\"20,0,30,10\"}");
    }

    @Test
    void theLinksCarryWallsMergesAndRules() {
        JsonNode queries = ask("show", ROW + "0.1.3-w.2-1.0", "slide=left").at("/view/queries");
        assertThat(queries.get("solve").asString()).isEqualTo("tiles=1,0,x,2,0&wall=x&slide=left&same=1,2");
        assertThat(queries.get("play").asString()).contains("wall=x", "slide=left", "same=1,2", "practice=1");
    }

    @Test
    void anOddKindIsUnsureInEveryCell() {
        JsonNode cells = ask("show", ROW + "1.2.1.2.1").at("/view/cells");
        assertThat(cells.findValuesAsString("unsure")).containsExactly("true", "false", "true", "false", "true");
    }

    @Test
    void aBoardWithoutTilesOffersNothing() {
        assertThat(ask("show", ROW + "0.0.1-w.0.0").at("/view/queries").isObject())
                .isFalse();
    }

    @Test
    void aDamagedAddressIsAProblem() {
        assertThat(ask("show", ROW + "1.1").has("problem")).isTrue();
    }

    private static JsonNode ask(String command, String... params) {
        return JsonMapper.shared().readTree(ReaderBridge.ask("screenshot", command, params, new int[0]));
    }
}
