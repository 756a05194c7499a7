package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Text;
import tsume.engine.shisen.Preset;
import tsume.web.shisen.Player;

class StorageTest {
    private static final String THEME = "tsume/setting/theme";

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");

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
        assertThat(player.export()).contains("board=easy&seed=1");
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
    void whatAnOlderReleaseSetAsideIsTakenBackIfItsPlaceIsFree() {
        host.storage.put("tsume/aside/setting/sound/1a", "1|sound|off");
        host.storage.put("tsume/aside/setting/motion/2b", "2|motion|wild");
        host.storage.put("tsume/aside/setting/theme/3c", "1|theme|dark");
        host.storage.put(THEME, "1|theme|light");
        Tab tab = host.openTab();
        assertThat(tab.send("settings", "show")).hasToString("{\"sound\":\"off\",\"theme\":\"light\"}");
        assertThat(host.storage)
                .containsOnlyKeys(
                        THEME, "tsume/setting/sound", "tsume/aside/setting/motion/2b", "tsume/aside/setting/theme/3c");
        assertThat(tab.notices).isEmpty();
    }

    @Test
    void aTrapThatIsLostFromTheStartIsStoredAsFinished() {
        assertThat(new Player(host).open("tiles=AB/BA&trap=1").get("status").asString())
                .isEqualTo("lost");
        assertThat(host.storage.keySet()).singleElement().asString().startsWith("tsume/shisen-result/");
    }

    @Test
    void aGameThatSetsNoRecordLeavesTheWinsUnread() {
        host.storage.put("tsume/shisen-win/torn", "junk");
        Player player = new Player(host);
        player.open("board=easy&seed=1&practice=1");
        player.clear(Preset.EASY, 1);
        player.open("tiles=AA&trap=1");
        assertThat(player.act("A1-B1").get("status").asString()).isEqualTo("won");
        assertThat(player.tab.notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"shuffle,50,true", "shuffle,51,false", "undo redo,999,true", "undo redo,1000,false"})
    void aVeryLongPracticeGameKeepsItsBoardAndDropsItsPast(String actions, int times, boolean canUndo) {
        Player player = new Player(host);
        player.open("tiles=AABB/CCDD&practice=1");
        player.act("A1-B1");
        Text.words((actions + " ").repeat(times)).forEach(player::act);
        JsonNode left = player.send("pause");

        Player later = new Player(host);
        JsonNode found = later.open("");
        assertThat(found.get("kinds")).isEqualTo(left.get("kinds"));
        assertThat(found.get("canUndo").asBoolean()).isEqualTo(canUndo);
        assertThat(later.tab.notices).isEmpty();
        assertThat(later.unfinished()).hasSize(1);
    }

    @Test
    void aVeryLongPracticeGameKeepsItsResult() {
        Player player = new Player(host);
        player.open("tiles=AA&practice=1");
        Text.words("shuffle ".repeat(51) + "A1-B1").forEach(player::act);
        Player later = new Player(host);
        assertThat(later.open("tiles=AA&practice=1").get("status").asString()).isEqualTo("won");
        assertThat(later.tab.notices).isEmpty();
    }

    @Test
    void aDraftIsKeptWholeAndOneTooLongLeavesTheLast() {
        Tab tab = host.openTab();
        tab.send("draft", "keep", "name=shisen/solve", "text=a|b\n四");
        tab.send("draft", "keep", "name=shisen/solve", "text=" + "x".repeat(200_000));
        Tab later = host.openTab();
        assertThat(later.send("draft", "show", "name=shisen/solve").get("text").asString())
                .isEqualTo("a|b\n四");
        later.send("draft", "keep", "name=shisen/solve", "text=");
        assertThat(host.storage).isEmpty();
    }
}
