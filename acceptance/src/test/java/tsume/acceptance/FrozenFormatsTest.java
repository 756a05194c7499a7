package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.TimeoutError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tsume.engine.Text;

/** What players of the first release hold must open to the same thing in every later one. */
class FrozenFormatsTest extends BrowserTest {
    private static final String VALUES =
            "all => all.map(one => one.dataset.kind ?? one.dataset.position ?? one.textContent).join(' ')";

    @Test
    @Timeout(180)
    void shareLinksOpenWhatTheyDid() throws IOException {
        for (String row : Files.readAllLines(Path.of("src/test/resources/frozen/links.tsv"))) {
            if (row.startsWith("# ")) {
                continue;
            }
            List<String> columns = Text.split(row, "\t");
            if (!columns.get(0).isEmpty()) {
                open("#/");
                assertCount(".home", 1);
                open(columns.get(0));
            }
            assertValues(columns.get(1), columns.get(2));
        }
    }

    /** The views give settings their meaning. {@code FrozenDataTest} checks the rest of this sample. */
    @Test
    void storedSettingsMeanWhatTheyDid() throws IOException {
        open("#/");
        page.evaluate(
                "json => void Object.assign(localStorage, JSON.parse(json))",
                Files.readString(Path.of("../web/src/test/resources/frozen/storage-1.json")));
        page.reload();
        assertCount("html[lang=ko][data-theme=dark][data-motion=reduced]", 1);
        button("설정").click();
        assertThat(page.getByLabel("끔").isChecked()).isTrue();
        page.getByLabel("English").check();
        page.keyboard().press("Escape");

        open("#/shisen?board=4x3&seed=1&practice=1&gravity=1");
        assertCount("[data-outlook=winnable]", 1);
        open("#/utsuro/free");
        assertText("[data-move=NW]", "T");
        open("#/utsuro/solve?position=xGBx........xKRx&turn=200&hop=500");
        assertText("[data-headline]", "Fastest");
        String byStoredTempo = page.textContent("[data-headline]");
        open("#/utsuro/fastest?position=xGBx........xKRx");
        assertValues(".ut-play [data-headline]", byStoredTempo);
        open("#/utsuro/custom");
        assertThat(page.getByLabel("Definition").inputValue()).startsWith("name: Twiddle\ngoal:\n  1 2 3\n");
        assertCount("[data-notice]", 0);
    }

    private void assertValues(String selector, String expected) {
        try {
            page.waitForCondition(() -> expected.equals(values(selector)));
        } catch (TimeoutError never) {
            assertThat(values(selector)).as("%s on %s", selector, page.url()).isEqualTo(expected);
        }
    }

    private Object values(String selector) {
        return page.locator(selector).evaluateAll(VALUES);
    }
}
