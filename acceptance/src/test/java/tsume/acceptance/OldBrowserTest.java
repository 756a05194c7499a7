package tsume.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OldBrowserTest extends BrowserTest {
    private static final String MESSAGE = "text=This browser is too old";

    /** Misspelt in the style sheet, a feature is as unknown to Chromium as it is to an older browser. */
    @ParameterizedTest
    @ValueSource(strings = {"cqw", "color-mix"})
    void aBrowserThatLacksAFeatureGetsAMessageAndMayTryAnyway(String feature) {
        useProfile(phone());
        page.route(
                "**/*.css",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/css")
                        .setBody(route.fetch().text().replace(feature, "unknown"))));
        page.navigate(address("#/"));
        assertThat(page.locator(MESSAGE)).isVisible();
        assertThat(page.locator("#app")).isHidden();
        page.getByText("Try anyway").click();
        assertThat(button("Settings")).isVisible();
    }

    @Test
    void aCurrentBrowserGetsNone() {
        open("#/");
        assertThat(page.locator(MESSAGE)).isHidden();
    }

    @Test
    void theMessageAndTheReadmesNameTheBrowsersThatTheBuildIsFor() throws IOException {
        List<String> browsers = Pattern.compile("\"(safari|ios|chrome|edge|firefox)([\\d.]+)\"")
                .matcher(Files.readString(Path.of("../web/vite.config.ts")))
                .results()
                .map(target -> target.group(1) + " " + target.group(2))
                .toList();
        assertThat(browsers).hasSize(5);
        for (String file : List.of("web/index.html", "README.md", "README.ko.md", "README.ja.md")) {
            browsers.forEach(
                    browser -> assertThat(Path.of("..", file)).content(UTF_8).containsIgnoringCase(browser));
        }
    }
}
