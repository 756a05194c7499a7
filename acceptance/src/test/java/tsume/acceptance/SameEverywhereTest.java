package tsume.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route.FulfillOptions;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.trainer.CourseStep;
import tsume.engine.trainer.Mode;
import tsume.web.BackupBridge;
import tsume.web.Bridge;
import tsume.web.CampaignBridge;
import tsume.web.CoachBridge;
import tsume.web.Host;
import tsume.web.ReaderBridge;
import tsume.web.SearchBridge;
import tsume.web.Session;
import tsume.web.SpeedBridge;
import tsume.web.TwistBridge;

/** Sends the same commands to each module on the JVM, and to what TeaVM compiled of it in the browser. */
class SameEverywhereTest extends BrowserTest {
    private static final double NOW = 1_798_167_600_000.0;

    /** The members that modules.d.ts declares, so this also holds the declaration against the real modules. */
    private static final String RUN_IN_BROWSER = """
            async ([now, commands, pixels]) => {
              const strings = (map = new Map()) => ({
                canStore: () => true, keys: () => [...map.keys()], get: key => map.get(key) ?? null,
                put: (key, value) => Boolean(map.set(key, value)), remove: key => void map.delete(key),
              });
              let draws = 0;
              const host = {
                ...strings(), now: () => now, ticks: () => 0, zoneMinutes: () => 0, random: () => ++draws,
                reviewDueAt: (instants, ratings) => instants[0] - ratings[0],
              };
              const modules = {};
              const replies = [];
              for (const [name, screen, command, ...params] of commands) {
                modules[name] ??= await import(`./compiled/${name}.js`)
                  .then(({ ask, connect }) => ask ?? connect(host, strings()));
                let looks = 0;
                const asker = { ticks: () => 40 * ++looks, tell: reply => replies.push(reply) };
                replies.push(modules[name](screen, command, params, name === "search" ? asker : Int32Array.from(pixels)));
              }
              return replies;
            }""";

    private final List<List<String>> commands = new ArrayList<>();
    private int[] pixels = {};

    @Test
    void dealsHintsAndShufflesAgree() {
        for (String seed : List.of("0", "7", "-1", "4294967296", "9223372036854775807")) {
            for (String board : List.of("easy", "normal", "hard", "30x16", "1x2")) {
                for (String variant : List.of("dealer=spread", "dealer=plain", "dealer=uniform", "gravity=1")) {
                    add("engine", "shisen", "open", "board=" + board, "seed=" + seed, variant);
                    Stream.of("hint", "shuffle", "hint")
                            .forEach(aid -> add("engine", "shisen", "act", "action=" + aid));
                }
            }
        }
        Stream.of("today", "2000-02-29", "2100-03-01").forEach(day -> add("engine", "shisen", "open", "daily=" + day));
        add("engine", "shisen-unfinished", "list");
        add("backup", "backup", "export");
        assertSameReplies();
    }

    @Test
    void layoutsNamesAndRacesAgree() {
        for (String address : List.of(
                "board=classic&seed=7&gravity=1",
                "layout=.4o./2o2x2o/6o&kinds=4&seed=3&bends=1&slide=rows-in",
                "tiles=🍎❤️x/❤️🍎x&wall=x&border=closed")) {
            commands.add(Text.split("engine&shisen&open&" + address, "&"));
            add("engine", "shisen", "act", "action=shuffle");
        }
        add("engine", "shisen", "open", "board=easy", "seed=7", "race=EHELj58s1xoVOjbYE7hmbPSRa3BQDauJI5QQGO35");
        add("engine", "shisen", "resume");
        Dealer.SPREAD.deal(new Size(8, 6), 7).order().forEach(move -> add("engine", "shisen", "act", "action=" + move));
        add("engine", "shisen", "challenge");
        assertSameReplies();
    }

    @Test
    void pathsAgreeThroughAWholeGameOfTheWidestSize() {
        add("engine", "shisen", "open", "board=30x16", "seed=5");
        for (Move move : Dealer.SPREAD.deal(new Size(30, 16), 5).order()) {
            add("engine", "shisen", "act", "action=" + move);
        }
        assertSameReplies();
    }

    @Test
    void theWorkersVerdictsReviewsAndReadingsAgree() {
        for (int seed = 0; seed < 6; seed++) {
            String board = Dealer.UNIFORM.deal(new Size(6, 4), seed).board().toString();
            for (String gravity : List.of("gravity=0", "gravity=1")) {
                add("coach", "coach", "judge", "position=tiles=" + board + "&" + gravity);
                add("coach", "solver", "solve", "tiles=" + board, gravity);
            }
        }
        for (String command : List.of("review", "rewind")) {
            add(
                    "coach",
                    "coach",
                    command,
                    "query=tiles=1,1&practice=1",
                    "start=tiles=1,1,0,0/0,0,1,2/0,0,2,1",
                    "actions=A1-B1",
                    "times=0 900");
        }
        add("coach", "coach", "trap", "grade=1", "seed=7");
        for (String text : List.of("[[1.0, 02], [2, 1]]", "My board\n東,🀄\n🀄,東", "| a | b |\n| b | c |", "AB/BA")) {
            add("coach", "solver", "read", "tiles=" + text);
            add("coach", "solver", "solve", "tiles=" + text);
            add("coach", "solver", "edit", "tiles=" + text, "edit=width", "cells=3");
        }
        assertSameReplies();
    }

    @Test
    void theEditorsAndTheSpeedCoachAgree() {
        String rules = "tiles=A#B./A.#B/CD..&wall=#&same=C,D&slide=rows-in&bends=3";
        Stream.of("read", "solve", "edit&edit=wall&cell=D1")
                .forEach(ask -> add(("coach&solver&" + ask + "&" + rules).split("&")));
        String design = "layout=.4o./2o2x2o/6o/6o&kinds=5&slide=left&bends=1&seed=3";
        Stream.of("read", "edit&edit=wall&cell=A1&mirror=both", "check", "deal", "grade")
                .forEach(ask -> add(("coach&maker&" + ask + "&" + design).split("&")));
        for (int seed = 0; seed < 6; seed++) {
            add("engine", "shisen", "open", "board=easy", "seed=" + seed);
            Dealer.SPREAD
                    .deal(new Size(8, 6), seed)
                    .order()
                    .forEach(move -> add("engine", "shisen", "act", "action=" + move));
        }
        add("backup", "backup", "export");
        add("speed", "speed", "report", "recent=false");
        for (String link : List.of("straight", "far", "border")) {
            add("speed", "speed-drill", "open", "link=" + link);
            Stream.of("go-on", "give-up").forEach(step -> add("speed", "speed-drill", "act", "step=" + step));
        }
        assertSameReplies();
    }

    @Test
    void theCampaignHoldsTheSameLevels() {
        Campaign.levels().forEach(level -> add("campaign", "campaign", "level", "number=" + level.number()));
        add("campaign", "campaign", "map");
        assertSameReplies();
    }

    @Test
    void utsuroDistancesAgree() {
        add("twist", "twist-puzzle", "open");
        for (int depth = 0; depth <= 9; depth++) {
            add("twist", "twist-atlas", "show", "depth=" + depth);
        }
        add("twist", "twist-study", "solve", "position=xGBx........xKRx");
        add("twist", "twist-puzzle", "ready-made");
        add(
                "twist",
                "twist-puzzle",
                "open",
                "puzzle=goal:\n10 말 c\nd e f\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2",
                "metric=half");
        add("twist", "twist-study", "scramble", "seed=7");
        add("twist", "twist-atlas", "show", "depth=3");
        assertSameReplies();
    }

    @Test
    void aLargePuzzleIsSearchedAlike() {
        String scrambled = "position=9 14 3 16/7 1 12 5/15 10 2 8/4 13 6 11";
        add("search", "twist-search", "solve", "puzzle=twiddle-4x4", scrambled, "further=true");
        add("search", "twist-search", "solve", "puzzle=twiddle-4x4", "position=2 6 3 4/1 5 7 8/9 10 15 11/13 14 16 12");
        String rings = "puzzle=goal: ABCDEFGHIJKLM\nL: A1 B1 C1 D1 E1 F1 G1\nR: G1 H1 I1 J1 K1 L1 M1";
        add("search", "twist-search", "solve", rings, "position=BACDEFGHIJKLM", "metric=half");
        assertThat(assertSameReplies()).anyMatch(reply -> reply.contains("unproved"));
    }

    @Test
    void theCourseTeachesAndPricesAlike() {
        for (CourseStep step : CourseStep.values()) {
            add("twist", "twist-run", "open", "mode=course", "step=" + Text.keyword(step), "seed=5");
            add("twist", "twist-run", "act", "action=next");
            add("twist", "twist-run", "turn", "move=SE'");
            add("twist", "twist-run", "act", "action=give-up");
        }
        for (String command : List.of("next", "syllabus", "cards", "gains")) {
            add("twist", "twist-course", command);
        }
        assertSameReplies();
    }

    @Test
    void everyModeDealsGradesAndStoresAlike() {
        for (Mode.Id mode : Mode.Id.values()) {
            add("twist", "twist-run", "open", "mode=" + Text.keyword(mode), "seed=-4294967296");
            for (int round = 0; round < 5; round++) {
                add("twist", "twist-run", "act", "action=next");
                add("twist", "twist-run", "turn", "move=SE'");
                add("twist", "twist-run", "act", "action=give-up");
            }
        }
        add("twist", "twist-progress", "csv");
        add("backup", "backup", "export");
        assertSameReplies();
    }

    @Test
    void aScreenshotIsReadAndMendedAlike() {
        int[][] kinds = Dealer.UNIFORM.deal(new Size(4, 4), 1).board().rows();
        pixels = new int[120 * 120];
        // Each kind is a mosaic of its own, 30 pixels wide.
        Arrays.setAll(pixels, i -> {
            int x = i % 120;
            int y = i / 120;
            return 0xff000000 | new Rng(kinds[y / 30][x / 30], y % 30 / 6 * 5 + x % 30 / 6).below(1 << 24);
        });
        add("reader", "screenshot", "read", "width=120", "height=120");
        String reading = "reading=0,0,40,10_4x1_1q.2.3-w.0";
        add("reader", "screenshot", "mend", reading, "mend=same", "cell=A1", "other=B1");
        add("reader", "screenshot", "show", reading, "slide=right");
        assertSameReplies();
    }

    /** The words are a module, a screen, a command and its parameters. */
    private void add(String... words) {
        commands.add(List.of(words));
    }

    private List<String> assertSameReplies() {
        List<String> expected = new ArrayList<>();
        Host host = new StillHost();
        Map<String, Session.Send> modules = Map.of(
                "engine",
                Bridge.connect(host, new StillHost()),
                "twist",
                TwistBridge.connect(host, new StillHost()),
                "backup",
                BackupBridge.connect(host, new StillHost()),
                "campaign",
                CampaignBridge.connect(host, new StillHost()),
                "speed",
                SpeedBridge.connect(host, new StillHost()),
                "reader",
                (screen, command, params) -> ReaderBridge.ask(screen, command, params, pixels.clone()),
                "search",
                (screen, command, params) -> SearchBridge.ask(screen, command, params, new CountingAsker(expected)),
                "coach",
                CoachBridge::ask);
        commands.forEach(words -> expected.add(modules.get(words.get(0))
                .send(words.get(1), words.get(2), words.stream().skip(3).toArray(String[]::new))));
        assertThat(expected).allMatch(reply -> reply.startsWith("{\"view\":"));

        useProfile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
        open("#/");
        for (String name : modules.keySet()) {
            Path compiled = Path.of("../web/target/teavm", name + ".js");
            page.route("**/compiled/" + name + ".js", route -> route.fulfill(new FulfillOptions().setPath(compiled)));
        }
        assertThat(page.evaluate(
                        RUN_IN_BROWSER,
                        List.of(NOW, commands, Arrays.stream(pixels).boxed().toList())))
                .isEqualTo(expected);
        return expected;
    }

    /** As in the browser's script, each look at the clock takes the same time, and early replies count too. */
    private static final class CountingAsker implements SearchBridge.Asker {
        private final List<String> replies;
        private int looks;

        CountingAsker(List<String> replies) {
            this.replies = replies;
        }

        @Override
        public double ticks() {
            return 40.0 * ++looks;
        }

        @Override
        public void tell(String reply) {
            replies.add(reply);
        }
    }

    /** The same host as the browser's script makes. */
    private static final class StillHost implements Host {
        private final Map<String, String> strings = new HashMap<>();
        private int draws;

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
            return ++draws;
        }

        @Override
        public double reviewDueAt(double[] instants, int[] ratings) {
            return instants[0] - ratings[0];
        }

        @Override
        public boolean canStore() {
            return true;
        }

        @Override
        public String[] keys() {
            return strings.keySet().toArray(String[]::new);
        }

        @Override
        public String get(String key) {
            return strings.get(key);
        }

        @Override
        public boolean put(String key, String value) {
            strings.put(key, value);
            return true;
        }

        @Override
        public void remove(String key) {
            strings.remove(key);
        }
    }
}
