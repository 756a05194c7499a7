package tsume.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The readers' spellings are tested on the JVM. These show that the pages hand them the text whole. */
class PastingTest extends BrowserTest {
    @Test
    void aSpreadsheetsBoardKeepsItsNamesThroughTheEditor() {
        open("#/shisen/solve");
        Locator text = page.locator("textarea");
        text.fill("\uFEFFMy board,,,\r\n\"a, b\",🀄,,\r\n,🀄,\"a, b\",\r\n,,,\r\n");
        assertCount(".editor-canvas .tile:not(.vacant)", 4);
        page.getByLabel(", C1").click();
        assertThat(text).hasValue("\"a, b\" 🀄 \"a, b\"\n . 🀄 \"a, b\"");
        button("Solve").click();
        assertText(".solver-outcome", "a, b");
    }

    @Test
    void aProgramsRowsAreReadWithANoteOfHow() {
        open("#/shisen/solve");
        page.locator("textarea").fill("array([[1., 0., 1.],  # top\n       [2., 2., 0.]])");
        assertCount(".editor-canvas .tile:not(.vacant)", 4);
        assertText("[data-note=number]", "“1.” is 1");
        assertText("[data-note=code]", "array(");
    }

    @Test
    void aLongNameBreaksAtItsSpace() {
        open("#/shisen/solve");
        page.locator("textarea").fill("red dragon,A\nA,red dragon");
        assertThat(page.getByLabel(", A1").locator("text")).hasText(new String[] {"red", "dragon"});
    }

    @Test
    void aBoardPastTheLimitIsRefusedAndNotCut() {
        open("#/shisen/solve");
        page.locator("textarea").fill("AA" + " ".repeat(100_000));
        assertText(".solver-outcome", "The limit is 100000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shisen?seed=",
                "shisen/solve?tiles=",
                "shisen/trap?grade=",
                "utsuro/train?position=",
                "utsuro/solve?position=",
                "utsuro/atlas?depth=",
                "utsuro/method?stages=",
                "utsuro/custom/solve?puzzle="
            })
    void aLinkPastTheLimitSaysSo(String link) {
        open("#/" + link + "1".repeat(100_001));
        assertText("main", "The limit is 100000");
    }

    @Test
    void aPositionIsTypedOnFourLinesOrPastedFromASpreadsheet() {
        open("#/utsuro/solve");
        Locator field = page.getByLabel("Type a position");
        field.pressSequentially("x黒.x\n緑..青\n....\nx.赤x");
        assertSpoken("Mate in 4");
        field.fill("Mine\nx\t緑\t青\tx\n\t\t\t\n\t\t\t\nx\t黒\t赤\tx\n");
        assertThat(page).hasURL(address("#/utsuro/solve?position=xGBx........xKRx"));
    }
}
