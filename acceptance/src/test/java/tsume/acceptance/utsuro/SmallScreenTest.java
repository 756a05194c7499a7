package tsume.acceptance.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallScreenTest extends UtsuroTest {
    /** The controls that something else covers, or that lie outside the window. */
    private static final String OUT_OF_REACH = """
            [...document.querySelectorAll('.ut-play :is(a, button)')].filter(control => {
              const {x, y, width, height} = control.getBoundingClientRect();
              return width > 0 && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }).map(control => control.outerHTML)""";

    @ParameterizedTest
    @CsvSource({"320,520", "320,568", "844,390"})
    void everyControlIsInReachWithoutScrolling(int width, int height) {
        useProfile(phone().setViewportSize(width, height));
        for (String name : List.of("train?", "lesson?stage=0&", "fastest?")) {
            open("#/utsuro/" + name + "position=" + WORST);
            assertStatus("playing");
            assertInReach();
            page.keyboard().press("Backspace");
            assertStatus("lost");
            assertInReach();
        }
        open("#/utsuro/solve?turn=100&hop=1500&position=" + WORST);
        assertText("[data-headline]", "Fastest: 8.50 s");
        assertInReach();

        open("#/utsuro/progress");
        assertText("h1", "Progress");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
    }

    private void assertInReach() {
        assertFitsTheWindow();
        assertThat(page.evaluate(OUT_OF_REACH)).as(page.url()).isEqualTo(List.of());
    }
}
