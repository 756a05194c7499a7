package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Times the page for {@code bench/screenshot}. Its name keeps it out of the test run. */
@Timeout(600)
class ScreenshotBenchmark extends ShisenBrowserTest {
    private static final Path OWN = Path.of("target/screenshot.png");
    private static final int RUNS = 5;
    private static final int MOST_MILLIS = 2000;

    /** From the choice of the file to the first frame with the board on it. The peer only decodes the file. */
    private static final String TIME = """
            addEventListener('change', ({ target }) => {
              const [start, file] = [performance.now(), target.files[0]];
              window.timing = (async () => {
                while (!document.querySelector('[data-read]')) await new Promise(requestAnimationFrame);
                const read = performance.now();
                await createImageBitmap(file);
                return [read - start, performance.now() - read];
              })();
            }, true)""";

    @Test
    void pickToBoard() {
        useProfile(desktop().setViewportSize(1920, 1080));
        open("#/shisen?board=18x8&seed=1");
        assertTiles(144);
        page.screenshot(new Page.ScreenshotOptions().setPath(OWN));
        List<String> images =
                System.getenv().getOrDefault("IMAGES", OWN.toString()).lines().toList();
        double slowest = images.stream().mapToDouble(this::medianMillis).max().orElseThrow();
        assertThat(slowest).isLessThan(MOST_MILLIS);
    }

    /** Each run has a fresh profile, so it also loads the worker and compiles it. */
    private double medianMillis(String image) {
        double[] reading = new double[RUNS];
        double[] decoding = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
            open("#/shisen/solve");
            page.evaluate(TIME);
            page.setInputFiles("input[accept='image/*']", Path.of(image));
            List<?> millis = (List<?>) page.evaluate("timing");
            reading[run] = ((Number) millis.get(0)).doubleValue();
            decoding[run] = ((Number) millis.get(1)).doubleValue();
            page.close();
        }
        Arrays.sort(reading);
        Arrays.sort(decoding);
        System.out.printf(
                "%s in the browser: median %.0f ms (%.0f to %.0f), %.0f times its decoding; must be under %d ms%n",
                Path.of(image).getFileName(),
                reading[RUNS / 2],
                reading[0],
                reading[RUNS - 1],
                reading[RUNS / 2] / decoding[RUNS / 2],
                MOST_MILLIS);
        return reading[RUNS / 2];
    }
}
