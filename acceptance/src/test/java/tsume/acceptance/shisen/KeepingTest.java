package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Preset;

class KeepingTest extends ShisenBrowserTest {
    @Test
    void aGameSurvivesAReloadAndAKilledTab() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open(EASY_7);
        playAtOnce(winningOrder(Preset.EASY, 7).subList(0, 5));
        tool("shuffle").click();
        tool("hint").click();
        pass(20);
        Board board = shownBoard(Preset.EASY.size());
        page.reload();
        assertStatus("playing");
        assertText("[data-clock]", "0:20");
        pass(7);
        assertText("[data-clock]", "0:27");

        // The first tab gets no chance to say goodbye.
        page = page.context().newPage();
        open("#/shisen");
        button("Continue").click();
        assertThat(shownBoard(Preset.EASY.size())).isEqualTo(board);
        assertText("[data-clock]", "0:27");
        assertText("[data-tool=hint]", "2");
        assertText("[data-tool=shuffle]", "1");
    }

    @Test
    void aMoveIsSavedWithoutWaitingForTheNextSecond() {
        useProfile(desktop());
        freezeTime("2026-12-25T03:00:00Z");
        open("#/shisen?tiles=AABB");
        click("A1", "B1");
        page.clock().runFor(50);
        page = page.context().newPage();
        open("#/shisen?tiles=AABB");
        assertTiles(2);
    }

    @Test
    void twoTabsLoseNoRecord() {
        open(EASY_7);
        Page first = page;
        page = page.context().newPage();
        open("#/shisen?board=easy&seed=8");
        playAtOnce(winningOrder(Preset.EASY, 8));
        open("#/shisen/history");
        Page second = page;
        page = first;
        playAtOnce(winningOrder(Preset.EASY, 7));
        page = second;
        assertText("[data-wins]", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            blocked ~ Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No') } })
            full    ~ for (let n = 1 << 22; n; n >>= 1) try { localStorage.f = (localStorage.f ?? '') + 'x'.repeat(n) } catch {}
            damaged ~ localStorage['tsume/shisen-win/1'] = '{oops'
            newer   ~ localStorage['tsume/shisen-win/1'] = '9|board=easy'
            """)
    void storageTroubleGetsANoticeAndTheGameGoesOn(String notice, String trouble) {
        useProfile(phone());
        page.addInitScript(trouble);
        open(EASY_7);
        assertCount("[data-notice=" + notice + "]", 1);
        playAtOnce(winningOrder(Preset.EASY, 7));
        assertStatus("won");
        button("Close").click();
        assertCount("[data-notice]", 0);
    }

    @Test
    void anExportMovesRecordsToAnotherBrowser(@TempDir Path folder) throws IOException {
        open(EASY_7);
        playAtOnce(winningOrder(Preset.EASY, 7));
        button("Settings").click();
        Path file = folder.resolve("data.txt");
        page.waitForDownload(() -> button("Export").click()).saveAs(file);

        useProfile(phone());
        open("#/shisen/history");
        button("Settings").click();
        page.setInputFiles("[type=file]", Files.writeString(folder.resolve("other.txt"), "a shopping list"));
        assertText("dialog [role=status]", "not a Tsume export");
        page.setInputFiles("[type=file]", file);
        assertText("dialog [role=status]", "New entries: 3");
        assertText("[data-wins]", "1");
    }

    @Test
    void aFileThatIsTooLargeOrDoesNotFitChangesNothing(@TempDir Path folder) throws IOException {
        open("#/");
        button("Settings").click();
        String entry = "setting/%1$d\t1|%1$d|" + "x".repeat(150_000) + "\n";
        String entries = IntStream.range(0, 40).mapToObj(entry::formatted).collect(Collectors.joining());
        page.setInputFiles("[type=file]", Files.writeString(folder.resolve("6MB"), "tsume-data 1\n" + entries + "end"));
        assertText("dialog [role=status]", "no room for the whole file");

        page.evaluate("void (Blob.prototype.text = () => { throw new Error('The file was read') })");
        page.setInputFiles("[type=file]", Files.write(folder.resolve("20MB"), new byte[20_000_001]));
        assertText("dialog [role=status]", "the limit is 20 MB");
        assertThat(page.evaluate("localStorage.length")).isEqualTo(0);
    }
}
