package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.shisen.Preset;
import tsume.web.shisen.Player;

class StorageTest {
    private static final String THEME = "tsume/setting/theme";

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");

    @Test
    void readsEachFormatOfVersionOne() {
        host.storage.put(THEME, "1|theme|dark");
        host.storage.put("tsume/shisen-win/a", "1|board=easy&seed=7|1798167600000|61|1|0");
        host.storage.put(
                "tsume/shisen-game/b",
                "1|tiles=1,1,2,2/3,4,4,3|1,1,2,2/3,4,4,3|A1-B1 hint shuffle|9000|1798167600000|1798167609000");
        Player player = new Player(host);
        JsonNode game = player.open("");
        assertThat(game.get("tilesLeft").asInt()).isEqualTo(6);
        assertThat(game.get("score"))
                .hasToString("{\"clock\":9,\"penalty\":15,\"total\":24,\"hints\":1,\"shuffles\":1}");
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(76);
        assertThat(player.tab.send("settings", "show").get("theme").asString()).isEqualTo("dark");
        assertThat(player.tab.notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "junk,damaged",
        "1|theme,damaged",
        "1|theme|dark|more,damaged",
        "1|theme|\\x,damaged",
        "2|theme|sepia,newer"
    })
    void anUnreadableEntryIsSetAsideBeforeItIsReplaced(String line, String notice) {
        host.storage.put(THEME, line);
        Tab tab = host.openTab();
        tab.send("settings", "set", "name=theme", "value=light");
        assertThat(tab.notices).containsExactly(notice);
        assertThat(host.storage.values()).containsExactlyInAnyOrder(line, "1|theme|light");

        Tab later = host.openTab();
        later.send("settings", "show");
        assertThat(later.notices).isEmpty();
    }

    @Test
    void anUnreadableEntryStaysPutWhenThereIsNoRoomAside() {
        host.storage.put(THEME, "2|theme|sepia");
        host.full = true;
        Tab tab = host.openTab();
        assertThat(tab.send("settings", "set", "name=theme", "value=dark")
                        .get("theme")
                        .asString())
                .isEqualTo("dark");
        assertThat(host.storage).containsExactly(Map.entry(THEME, "2|theme|sepia"));
        assertThat(tab.notices).containsExactly("newer", "full");
    }

    @Test
    void aSaveWithAnImpossibleMoveIsSetAsideAndTheDealStartsAfresh() {
        new Player(host).open("tiles=ABAB/CDCD");
        host.storage.replaceAll((key, line) -> line.replace("||", "|A1-B1|"));
        Player player = new Player(host);
        assertThat(player.open("tiles=ABAB/CDCD").get("tilesLeft").asInt()).isEqualTo(8);
        assertThat(player.tab.notices).containsExactly("damaged");
        assertThat(host.storage.values()).anyMatch(line -> line.contains("|A1-B1|"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "blocked"})
    void playGoesOnWithoutStorageAndCanBeExported(String trouble) {
        host.full = trouble.equals("full");
        host.blocked = trouble.equals("blocked");
        Player player = new Player(host);
        player.winEasy(1, 30_000);
        assertThat(player.tab.notices).containsExactly(trouble);
        assertThat(player.easyHistory().get("best").asInt()).isEqualTo(30);
        assertThat(export(player.tab)).contains("board=easy&seed=1");
    }

    @Test
    void twoTabsLoseNoRecord() {
        Player one = new Player(host);
        Player two = new Player(host);
        one.open("board=easy&seed=1");
        two.open("board=easy&seed=2");
        one.clear(Preset.EASY, 1);
        two.clear(Preset.EASY, 2);
        assertThat(one.easyHistory().get("wins")).hasSize(2);
    }

    @Test
    void anExportCarriesEverythingToAnotherDeviceEvenThroughNotepad() {
        String file = fileOfSomePlay();
        FakeHost other = new FakeHost("2027-01-01T00:00:00Z");
        Tab tab = other.openTab();
        String resaved = "\uFEFF" + file.replace("\n", "\r\n") + "\r\n";
        assertThat(tab.send("backup", "import", "file=" + resaved).get("added").asInt())
                .isEqualTo(4);
        assertThat(other.storage).isEqualTo(host.storage);
        assertThat(tab.send("backup", "import", "file=" + file).get("added").asInt())
                .isZero();
    }

    @Test
    void anImportAddsToWhatIsThere() {
        FakeHost other = new FakeHost("2027-01-01T00:00:00Z");
        Player player = new Player(other);
        player.winEasy(5, 99_000);
        player.tab.send("backup", "import", "file=" + fileOfSomePlay());
        assertThat(player.easyHistory().get("wins")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "tsume-data 1,hello,not-a-backup",
        "tsume-data 1,tsume-data 2,newer",
        "end,'',damaged",
        "board=easy,board=7x7,damaged",
        "shisen-win/,nothing/,damaged"
    })
    void aBadImportChangesNothing(String good, String bad, String outcome) {
        FakeHost other = new FakeHost("2027-01-01T00:00:00Z");
        JsonNode reply = other.openTab()
                .send("backup", "import", "file=" + fileOfSomePlay().replace(good, bad));
        assertThat(reply.get("outcome").asString()).isEqualTo(outcome);
        assertThat(other.storage).isEmpty();
    }

    private String fileOfSomePlay() {
        host.storage.put("tsume/shisen-win/torn", "tab\there\nand a \\ bar | ");
        Player player = new Player(host);
        player.tab.send("settings", "set", "name=keys", "value=a|b\t\\ 사천성");
        player.winEasy(1, 30_000);
        player.open("daily");
        return export(player.tab);
    }

    private static String export(Tab tab) {
        return tab.send("backup", "export").get("file").asString();
    }
}
