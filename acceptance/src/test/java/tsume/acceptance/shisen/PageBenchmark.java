package tsume.acceptance.shisen;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;

/** Prints the page's figures for {@code bench/page}. Its name keeps it out of the test run. */
@Timeout(300)
class PageBenchmark extends ShisenBrowserTest {
    private static final int GAMES = 2;
    private static final int HINT_GAMES = 5;
    private static final int MILLIS_BETWEEN_TAPS = 120;

    /** From the finger's own timestamp to the first task after the next frame is painted. */
    private static final String TIME_TAPS = """
            window.timings = [];
            addEventListener('pointerdown', ({ timeStamp }) => requestAnimationFrame(() => {
              const channel = new MessageChannel();
              channel.port1.onmessage = () => timings.push(performance.now() - timeStamp);
              channel.port2.postMessage(0);
            }), true);""";

    private static final String TIME_HINT = """
            async () => {
              const start = performance.now();
              document.querySelector('[data-tool=hint]').click();
              do await new Promise(requestAnimationFrame);
              while (document.querySelector('.thinking'));
              timings.push(performance.now() - start);
            }""";

    @Override
    protected boolean savesTheSiteForOffline() {
        return true;
    }

    @Test
    void downloadToTheFirstBoard() throws IOException {
        useProfile(phone().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        List<Response> responses = new ArrayList<>();
        page.onResponse(responses::add);
        open("#/shisen?board=hard&seed=1");
        assertTiles(112);
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        for (Response response : responses) {
            try (OutputStream out = new GZIPOutputStream(gzipped)) {
                out.write(response.body());
            }
        }
        System.out.printf("First board: %.1f KB gzipped in %d files%n", gzipped.size() / 1000.0, responses.size());
    }

    @Test
    void tapToPaint() {
        Map<String, List<Move>> hardGames = new LinkedHashMap<>();
        for (int seed = 1; seed <= GAMES; seed++) {
            hardGames.put("#/shisen?board=hard&seed=" + seed, winningOrder(Preset.HARD, seed));
        }
        double hard = timeTaps("hard", "Shapes", hardGames);
        double level = timeTaps("the largest sliding levels", "Mahjong", largestSlidingLevels());

        useSlowPhone();
        page.setContent("<button style='width:300px;height:300px' onpointerdown='this.textContent++'>0</button>");
        page.evaluate(TIME_TAPS);
        IntStream.range(0, 100).forEach(tap -> tapAndRest(new Finger(0, 50, 50)));
        double bare = report("Tap to paint, a bare button");
        System.out.printf("Ratios at the 95th percentile: hard %.1f, sliding %.1f%n", hard / bare, level / bare);
    }

    /** Random moves between the hints leave the known solution, as a player's would. */
    @Test
    void safeHint() {
        useProfile(phone());
        page.addInitScript("window.timings = []");
        for (int seed = 1; seed <= HINT_GAMES; seed++) {
            open("#/shisen?board=hard&practice=1&seed=" + seed);
            page.waitForTimeout(1000);
            Rng rng = new Rng(seed, 1);
            for (Board board = shownBoard(Preset.HARD.size()); !board.moves().isEmpty(); ) {
                page.evaluate(TIME_HINT);
                Move move = rng.pick(board.moves());
                playAtOnce(List.of(move));
                board = board.after(move);
            }
        }
        report("Safe hint, hard, CPU not slowed");
    }

    private static Map<String, List<Move>> largestSlidingLevels() {
        Map<String, List<Move>> games = new LinkedHashMap<>();
        Campaign.levels().stream()
                .filter(level -> level.board().rules().slides())
                .sorted(Comparator.comparingInt(level -> -level.board().tiles().size()))
                .limit(GAMES)
                .forEach(level -> games.put(
                        "#/shisen/level?number=" + level.number(),
                        ((Verdict.Solvable) Solver.solve(level.board(), () -> true)).moves()));
        return games;
    }

    /** {@code games} has the winning moves by address. */
    private double timeTaps(String name, String tileSet, Map<String, List<Move>> games) {
        useSlowPhone();
        page.addInitScript(TIME_TAPS);
        open("#/");
        chooseSetting(tileSet);
        page.evaluate("timings = []");
        games.forEach((address, moves) -> {
            open(address);
            assertTiles(2 * moves.size());
            List<Finger> taps = new ArrayList<>();
            moves.forEach(move -> taps.addAll(List.of(fingerOn(0, move.first()), fingerOn(0, move.second()))));
            taps.forEach(this::tapAndRest);
            assertStatus("won");
        });
        return report("Tap to paint, " + name + ", " + tileSet);
    }

    private void useSlowPhone() {
        useProfile(phone());
        JsonObject rate = new JsonObject();
        rate.addProperty("rate", 4);
        page.context().newCDPSession(page).send("Emulation.setCPUThrottlingRate", rate);
    }

    private void tapAndRest(Finger finger) {
        page.touchscreen().tap(finger.x(), finger.y());
        page.waitForTimeout(MILLIS_BETWEEN_TAPS);
    }

    private double report(String name) {
        double[] millis = ((List<?>) page.evaluate("timings"))
                .stream()
                        .mapToDouble(value -> ((Number) value).doubleValue())
                        .sorted()
                        .toArray();
        // Chromium slows a page by spinning its thread, so one left open would take a core from the next measurement.
        page.close();
        double p95 = millis[(int) Math.ceil(millis.length * 0.95) - 1];
        System.out.printf(
                "%s: median %.1f ms, 95th percentile %.1f ms, worst %.1f ms, of %d%n",
                name, millis[millis.length / 2], p95, millis[millis.length - 1], millis.length);
        return p95;
    }
}
