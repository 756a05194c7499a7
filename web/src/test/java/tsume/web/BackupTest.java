package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.store.Backup;
import tsume.web.shisen.Player;

class BackupTest {
    private static final String HEADING = "tsume-data 1\n";

    private final FakeHost host = new FakeHost("2027-01-01T00:00:00Z");
    private final Player player = new Player(host);

    static Stream<Named<String>> resaved() {
        String file = Frozen.export(1);
        return Stream.of(
                Named.of("as written", file),
                Named.of("CRLF", file.replace("\n", "\r\n")),
                Named.of("byte-order mark", "\uFEFF" + file),
                Named.of("no last line feed", file.strip()),
                Named.of("blank lines", "\n" + file.replace("\n", "\n\n") + " \n\t\n"),
                Named.of("all at once", "\uFEFF" + file.replace("\n", "\r\n") + "\r\n\r\n"));
    }

    @ParameterizedTest
    @MethodSource("resaved")
    void aFileImportsTheSameHoweverItWasSaved(String file) {
        assertThat(merge(file).get("added").asInt()).isEqualTo(Frozen.storage(1).size());
        assertThat(host.storage).isEqualTo(Frozen.storage(1));
        assertThat(merge(file).get("added").asInt()).isZero();
    }

    @Test
    void anExportCarriesEverythingToAnotherDevice() {
        FakeHost first = new FakeHost("2026-12-25T03:00:00Z");
        first.storage.put("tsume/shisen-win/torn", "tab\there\nand a \\ bar | ");
        Player there = new Player(first);
        there.tab.send("settings", "set", "name=keys", "value=a|b\t\\ 사천성\r\n");
        there.winEasy(1, 30_000);
        there.open("daily");
        there.tab.send("draft", "keep", "name=shisen/solve", "text=tiles=AB");
        assertThat(merge(there.export()).get("added").asInt()).isEqualTo(8);
        assertThat(host.storage).isEqualTo(first.storage);
    }

    @Test
    void anImportAddsToWhatIsThereAndReplacesNothing() {
        player.winEasy(5, 99_000);
        player.tab.send("settings", "set", "name=theme", "value=light");
        merge(Frozen.export(1));
        assertThat(player.easyHistory().get("wins")).hasSize(2);
        assertThat(host.storage).containsEntry("tsume/setting/theme", "1|theme|light");
    }

    @ParameterizedTest
    @CsvSource({
        "tsume-data 1,hello,not-a-backup,1",
        "tsume-data 1,tsume-data 5,newer,1",
        "'\nend','',damaged,31",
        "board=easy&seed=7,board=7x7&seed=7,damaged,19",
        "F1-H1,F1-G1,damaged,18",
        "shisen-game/,nothing/,damaged,13"
    })
    void aBadImportChangesNothing(String good, String bad, String outcome, int line) {
        JsonNode reply = assertRefused(Frozen.export(1).replace(good, bad), outcome);
        assertThat(reply.get("line").asInt()).isEqualTo(line);
    }

    @Test
    void aFileCutShortAnywhereChangesNothing() {
        String file = Frozen.export(1).strip();
        for (int length = HEADING.length(); length < file.length(); length += 7) {
            assertRefused(file.substring(0, length), "damaged");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 15, 29})
    void anImportThatFillsStorageIsUndone(int room) {
        player.winEasy(5, 99_000);
        host.capacity = host.storage.size() + room;
        assertRefused(Frozen.export(1), "no-room");
    }

    @Test
    void aFilePastAnyLimitIsRefused() {
        assertRefused(" ".repeat(Backup.MAX_CHARACTERS) + Frozen.export(1), "too-large");
        assertRefused(HEADING + "setting/a\t1|a|b\n".repeat(Backup.MAX_ENTRIES + 1) + "end", "too-large");
        assertRefused(HEADING + "shisen-game/a\t1|tiles=1,1|1,1||0|0|0\n".repeat(501) + "end", "too-large");
        assertRefused(HEADING + "setting/a\t1|a|" + "b".repeat(200_000) + "\nend", "damaged");
        assertThat(merge(HEADING + "setting/a\t1|a|b\n".repeat(Backup.MAX_ENTRIES) + "end"))
                .hasToString("{\"outcome\":\"merged\",\"added\":1}");
    }

    @Test
    void whatAnOlderReleaseExportedAsideCountsAtOnce() {
        assertThat(player.easyHistory().get("wins")).isEmpty();
        String file = HEADING + "aside/shisen-win/a/1f\t1\\bboard=easy&seed=7\\b1798167600000\\b61\\b0\\b0\nend";
        for (int round = 0; round < 2; round++) {
            merge(file);
            assertThat(player.easyHistory().get("best").asInt()).isEqualTo(61);
            assertThat(host.storage).containsOnlyKeys("tsume/shisen-win/a");
        }
    }

    private JsonNode assertRefused(String file, String outcome) {
        Map<String, String> stored = Map.copyOf(host.storage);
        String exported = player.export();
        JsonNode reply = merge(file);
        assertThat(reply.get("outcome").asString()).isEqualTo(outcome);
        assertThat(host.storage).isEqualTo(stored);
        assertThat(player.export()).isEqualTo(exported);
        return reply;
    }

    private JsonNode merge(String file) {
        return player.importFile(file);
    }
}
