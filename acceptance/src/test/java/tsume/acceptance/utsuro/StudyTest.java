package tsume.acceptance.utsuro;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest extends UtsuroTest {
    @Test
    void fourTapsGiveASolutionToStepThroughOnAPhone() {
        openWith(Input.TOUCH, "#/utsuro/solve");
        List.of(1, 2, 14, 13).forEach(cell -> choose(slot(cell)));
        assertText("[data-headline]", "Mate in 9");
        assertCount("[data-step]", 9);
        assertThat(page.url()).endsWith("position=" + WORST);
        assertFitsTheWindow();
        for (int step = 0; step < 9; step++) {
            choose(button("Step forward"));
        }
        assertPosition(GOAL);
        choose(slot(4));
        assertText(".ut-tray", "Blue");
    }

    @Test
    void solvesATypedPosition() {
        open("#/utsuro/solve");
        Locator field = page.getByLabel("Type a position");
        field.fill("ｋ．ｇ");
        field.press("Enter");
        assertText(".ut-field", "is 3 long");
        field.fill("k.g..b.....r");
        assertSpoken("Mate in 4. upper right disc anticlockwise, lower right disc anticlockwise");
        field.blur();
        page.keyboard().press("End");
        assertPosition(GOAL);
    }

    @Test
    void theAtlasLeadsWithTheShortestAndTheWorstAndDrawsALongListAsItScrolls() {
        open("#/utsuro/atlas");
        assertCount("a[data-position] svg", 8 + 44 + 16);
        link("Distance 6: 4,072 positions").click();
        assertCount("a[data-position]", 4072);
        assertCount(".ut-case", 522);
        Locator last = page.locator("a[data-position]").last();
        last.scrollIntoViewIfNeeded();
        last.locator("svg").waitFor();
        assertThat(page.locator("a[data-position] svg").count()).isLessThan(200);
        last.click();
        page.locator("dialog a").click();
        assertText("[data-headline]", "Mate in 6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A4", "Letter"})
    void theCheatSheetPrintsOnOnePage(String paper) {
        open("#/utsuro/sheet");
        assertCount("a[data-position] svg", 52);
        String pdf = new String(page.pdf(new Page.PdfOptions().setFormat(paper)), ISO_8859_1);
        assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results()).hasSize(1);
    }

    @Test
    void progressFollowsAnotherTabAndExportsCsv() throws IOException {
        open("#/utsuro/progress");
        Page progress = page;
        page = page.context().newPage();
        open("#/utsuro/train?position=" + SPREAD);
        turn("NE");
        page = progress;
        assertFigure("Accuracy", "0%");
        assertText(".ut-weakest", "Missed 1 of 1");
        Path csv = page.waitForDownload(button("Export CSV")::click).path();
        assertThat(Files.readAllLines(csv))
                .hasSize(2)
                .last()
                .asString()
                .contains(",train," + SPREAD)
                .endsWith(",NE,");
    }

    @ParameterizedTest
    @CsvSource({"LIGHT,ko-KR,최선수가 아닙니다", "DARK,ja-JP,最善手ではありません"})
    void axeFindsNothingOnAnyScreen(ColorScheme theme, String locale, String lost) {
        useProfile((theme == ColorScheme.DARK ? phone() : desktop())
                .setColorScheme(theme)
                .setLocale(locale));
        open("#/utsuro/train?position=" + SPREAD);
        turn("NE'");
        turn("NE");
        assertText("[data-headline]", lost);
        assertFitsTheWindow();
        assertAccessible();
        page.locator(".ut-head .icon-button").first().click();
        assertAccessible();
        for (String name : List.of(
                "",
                "/review",
                "/timed",
                "/free",
                "/solve?position=" + WORST,
                "/atlas?depth=1",
                "/sheet",
                "/progress",
                "/waypoint")) {
            open("#/utsuro" + name);
            assertCount("h1", 1);
            assertAccessible();
        }
        page.locator("[data-options]").click();
        assertAccessible();
    }
}
