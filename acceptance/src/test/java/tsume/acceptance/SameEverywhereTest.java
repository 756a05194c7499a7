package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route.FulfillOptions;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Size;
import tsume.web.Bridge;
import tsume.web.Host;

/** Sends the same commands to the bridge on the JVM and to its compiled module in the browser. */
class SameEverywhereTest extends BrowserTest {
    private static final double NOW = 1_798_167_600_000.0;

    /** The members that engine.d.ts declares, so this also holds the declaration against the real module. */
    private static final String RUN_IN_BROWSER = """
            async ([now, commands]) => {
              const { connect } = await import('./engine.js');
              const send = connect({
                now: () => now, ticks: () => 0, zoneMinutes: () => 0, random: () => 1, canStore: () => true,
                keys: () => [], get: () => null, put: () => true, remove: () => {},
                reviewDueAt: (instants, ratings) => instants[0] + ratings[0],
              });
              return commands.map(([screen, command, ...params]) => send(screen, command, params));
            }""";

    @Test
    void dealsHintsAndShufflesAgree() {
        List<List<String>> commands = new ArrayList<>();
        for (String seed : List.of("0", "7", "-1", "4294967296", "9223372036854775807")) {
            for (String board : List.of("easy", "normal", "hard", "30x16", "1x2")) {
                for (String variant : List.of("dealer=spread", "dealer=plain", "dealer=uniform", "gravity=1")) {
                    commands.add(List.of("shisen", "open", "board=" + board, "seed=" + seed, variant));
                    Stream.of("hint", "shuffle", "hint")
                            .forEach(aid -> commands.add(List.of("shisen", "act", "action=" + aid)));
                }
            }
        }
        Stream.of("today", "2000-02-29", "2100-03-01")
                .forEach(day -> commands.add(List.of("shisen", "open", "daily=" + day)));
        assertSameReplies(commands);
    }

    @Test
    void pathsAgreeThroughAWholeGameOfTheWidestSize() {
        List<List<String>> commands = new ArrayList<>();
        commands.add(List.of("shisen", "open", "board=30x16", "seed=5"));
        for (Move move : Dealer.SPREAD.deal(new Size(30, 16), 5).order()) {
            commands.add(List.of("shisen", "act", "action=" + move));
        }
        assertSameReplies(commands);
    }

    @Test
    void utsuroDistancesDealsAndGradesAgree() {
        List<List<String>> commands = new ArrayList<>();
        commands.add(List.of("twist-study", "figure"));
        for (int depth = 0; depth <= 9; depth++) {
            commands.add(List.of("twist-study", "cases", "depth=" + depth));
        }
        commands.add(List.of("twist-study", "solve", "position=xGBx........xKRx"));
        for (String mode : List.of("train", "streak", "timed", "drill", "waypoint", "free", "review")) {
            commands.add(List.of("twist-run", "open", "mode=" + mode, "seed=-4294967296"));
            for (int round = 0; round < 5; round++) {
                commands.add(List.of("twist-run", "next"));
                commands.add(List.of("twist-run", "turn", "move=SE'"));
                commands.add(List.of("twist-run", "give-up"));
            }
        }
        assertSameReplies(commands);
    }

    private void assertSameReplies(List<List<String>> commands) {
        Bridge.Send jvm = Bridge.connect(new ForgetfulHost());
        List<String> expected = commands.stream()
                .map(words -> jvm.send(
                        words.get(0), words.get(1), words.stream().skip(2).toArray(String[]::new)))
                .toList();
        assertThat(expected).allMatch(reply -> reply.startsWith("{\"view\":"));

        useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        open("#/");
        page.route(
                "**/engine.js",
                route -> route.fulfill(new FulfillOptions().setPath(Path.of("../web/target/teavm/engine.js"))));
        assertThat(page.evaluate(RUN_IN_BROWSER, List.of(NOW, commands))).isEqualTo(expected);
    }

    private static final class ForgetfulHost implements Host {
        @Override
        public double now() {
            return NOW;
        }

        @Override
        public double ticks() {
            return 0;
        }

        @Override
        public int zoneMinutes(double epochMillis) {
            return 0;
        }

        @Override
        public int random() {
            return 1;
        }

        @Override
        public double reviewDueAt(double[] instants, int[] ratings) {
            return instants[0] + ratings[0];
        }

        @Override
        public boolean canStore() {
            return true;
        }

        @Override
        public String[] keys() {
            return new String[0];
        }

        @Override
        public String get(String key) {
            return null;
        }

        @Override
        public boolean put(String key, String value) {
            return true;
        }

        @Override
        public void remove(String key) {}
    }
}
