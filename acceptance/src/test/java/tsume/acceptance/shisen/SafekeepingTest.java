package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Preset;

/** What stands between a player's records and a browser that erases them, or that cannot save a file. */
class SafekeepingTest extends ShisenBrowserTest {
    private static final String ADVICE = ".storage-advice";

    @Test
    void asksForPersistentStorageOnceThereIsSomethingToLose() {
        useBrowserThatGrants(true);
        open("#/shisen/history");
        link("Tsume").click();
        assertCount(".home", 1);
        assertThat(page.evaluate("timesAsked")).isEqualTo(0);

        winAndGoHome();
        button("Settings").click();
        assertText("dialog", "has agreed to keep them");
        assertCount(ADVICE, 0);
        assertThat(page.evaluate("timesAsked")).isEqualTo(1);
    }

    @Test
    void advisesUntilDismissedWhereItIsRefused() {
        useBrowserThatGrants(false);
        winAndGoHome();
        assertText(ADVICE, "may erase your records");
        open("#/utsuro/train");
        assertCount(ADVICE, 0);
        open("#/shisen/history");
        assertCount(ADVICE, 1);
        assertThat(page.evaluate("timesAsked")).isEqualTo(1);

        page.reload();
        assertCount(ADVICE, 1);
        assertThat(page.evaluate("timesAsked")).as("on loading").isEqualTo(0);
        assertAccessible();
        button("Keep them").click();
        assertText("dialog", "Add to Home Screen");
        button("Close").click();
        button("Do not show this again").click();
        page.reload();
        button("Settings").click();
        assertText("dialog", "Add to Home Screen");
        assertCount(ADVICE, 0);
    }

    @Test
    void copyAndPasteMoveRecordsToAnotherBrowser() {
        useProfile(phone().setPermissions(List.of("clipboard-read", "clipboard-write")));
        winAndGoHome();
        openClipboardControls();
        button("Copy my data").click();
        button("Copied").waitFor();
        String copied = (String) page.evaluate("navigator.clipboard.readText()");

        page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed')))");
        button("Copied").click();
        assertThat(page.getByLabel("Copy my data").inputValue()).isEqualTo(copied);

        useProfile(phone());
        open("#/shisen/history");
        openClipboardControls();
        paste(copied.substring(0, copied.length() - 10));
        assertText("dialog [role=status]", "cut short");
        paste(copied);
        assertText("dialog [role=status]", "Imported");
        assertText("[data-wins]", "1");
        assertAccessible();
    }

    private void useBrowserThatGrants(boolean granted) {
        useProfile(phone());
        page.addInitScript("window.timesAsked = 0; navigator.storage.persist = async () => { timesAsked++; return "
                + granted + " }");
    }

    private void winAndGoHome() {
        open(EASY_7);
        assertTiles(48);
        playAtOnce(winningOrder(Preset.EASY, 7));
        assertStatus("won");
        open("#/");
    }

    private void openClipboardControls() {
        button("Settings").click();
        page.getByText("Copy and paste instead of a file").click();
    }

    private void paste(String text) {
        page.getByLabel("Paste copied data here").fill(text);
        button("Import pasted data").click();
    }
}
