package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest extends BrowserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            script-src refused eval        ~ void setTimeout(() => { try { eval('window.ran = true') } catch {} })
            script-src-elem refused inline ~ document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))
            style-src-attr refused inline  ~ document.body.setAttribute('style', 'display: none')
            """)
    void thePolicyRefusesCodeFromTextAndEveryTestWouldHearOfIt(String report, String script) {
        open("#/");
        page.evaluate(script);
        page.waitForCondition(() -> !faults.isEmpty());
        assertThat(faults.remove(0)).contains(report);
        assertThat(page.evaluate("'ran' in window")).isEqualTo(false);
        assertThat(page.locator("h1").isVisible()).isTrue();
    }
}
