package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.engine.Text;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Statistics;
import tsume.web.twist.AnyPuzzleTest;
import tsume.web.twist.Runner;
import tsume.web.twist.StoredAttemptsTest;

/** Any exception but the refusal that a page can word fails these tests. The time limit only ends a hang. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class DamagedTrainerInputTest {
    private static final List<String> ACTIONS =
            Text.words("next turn turn turn undo hint give-up again restart pause resume reload leave");
    private static final List<String> MOVES = List.of("NW", "NE'", "SE", "SW'");

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Tab tab = host.openTab();
    private final Damage damage = new Damage(7);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "train?depth=1,5&seed=7&position=G..B...KR...,x..x.GB..KR.x..x",
                "streak?from=3&pace=2&position=x..x.GB..KR.x..x",
                "timed?depth=1&position=G..B...KR...",
                "drill?cases=G..B...KR...,...GB..KR...&depth=2",
                "waypoint?via=xK.xG..B....x.Rx&position=K.G..B.....R",
                "free?seed=-1&depth=9",
                "review?seed=3&position=G..B...KR...",
                "lesson?stages=R,G,BK&any=1&stage=2",
                "lesson?stages=............,K,x..xK...G...x..x&stage=1&position=G..B...KR...",
                "fastest?turn=10&hop=60000&depth=1"
            })
    void anAddressIsRefusedOrGivesARunThatCanBePlayedSharedAndStored(String address) {
        List<String> parts = Text.split(address, "?");
        int opened = 0;
        for (int i = 0; i < 50; i++) {
            String[] params = i == 0 ? parts.get(1).split("&") : spoilOne(parts.get(1));
            String[] withMode = Stream.concat(Stream.of(params), Stream.of("mode=" + parts.get(0)))
                    .toArray(String[]::new);
            if (tab.reply("twist-run", "open", withMode).has("view")) {
                opened++;
                String link = "";
                for (int step = 0; step < 25; step++) {
                    host.pass(300);
                    link = Runner.link(Runner.send(tab, damage.pick(ACTIONS), "move=" + damage.pick(MOVES)));
                }
                tab.send("twist-run", "open", ("mode=" + link).split("[?&]"));
            }
        }
        assertThat(opened).isBetween(2, 49);
        Tab later = host.openTab();
        assertThat(later.send("twist-progress", "csv")).isEqualTo(tab.send("twist-progress", "csv"));
        assertThat(later.notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            study    | solve    | position=xGBx........xKRx&turn=400&hop=0
            study    | tempo    | turn=400&hop=250
            study    | method   | stages=B,x..xK..B....x..x,GR&any=1
            atlas    | show     | depth=2
            atlas    | diagrams | positions=G..B...KR...,xGBx........xKRx
            progress | figures  | kind=lesson&topic=5
            """)
    void aQuestionIsRefusedOrAnswered(String screen, String command, String query) {
        assertThat(IntStream.range(0, 60)
                        .mapToObj(i -> tab.reply("twist-" + screen, command, spoilOne(query))
                                .has("view")))
                .contains(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "twist-study,tempo,metric=half",
        "twist-study,solve,position=614532",
        "twist-study,scramble,seed=7&depth=1",
        "twist-atlas,show,depth=4&page=1",
        "twist-run,open,mode=train&seed=7&moves=A B A"
    })
    void aPastedPuzzlesAddressIsRefusedOrAnswered(String screen, String command, String query) {
        assertThat(IntStream.range(0, 1000)
                        .mapToObj(i -> spoilOne(query + "&" + AnyPuzzleTest.TWO_RINGS))
                        .map(params -> tab.open(params).has("view")
                                && tab.reply(screen, command, params).has("view"))
                        .toList())
                .contains(true, false);
    }

    @Test
    void attemptsAreSetAsideOrCountedAndNoneBecomesAFormula() {
        for (int i = 0; i < 4000; i++) {
            host.storage.put("tsume/utsuro/" + i, damage.spoil(damage.pick(StoredAttemptsTest.SAMPLES)));
        }
        for (Statistics.Kind kind : Statistics.Kind.values()) {
            assertThat(tab.send("twist-progress", "figures", "kind=" + kind).get("topics"))
                    .isNotEmpty();
        }
        for (Mode.Id mode : Mode.Id.values()) {
            assertThat(tab.send("twist-run", "open", "mode=" + mode).get("mode").asString())
                    .isEqualTo(Text.keyword(mode));
        }
        assertThat(tab.send("twist-progress", "queue").get("weakest")).isNotEmpty();
        assertThat(tab.notices).contains("damaged");
        assertThat(host.storage.keySet())
                .filteredOn(key -> key.contains("/utsuro/"))
                .hasSize(4000);
        assertThat(CsvReader.builder()
                        .ofCsvRecord(
                                tab.send("twist-progress", "csv").get("file").asString())
                        .stream())
                .hasSizeGreaterThan(100)
                .allSatisfy(row -> assertThat(row.getFields())
                        .hasSize(15)
                        .allMatch(cell -> cell.matches("(\\w[\\w .,':=&-]*)?") && !cell.matches(".*,[=-].*")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"streak", "timed", "review", "free"})
    void aSavedRunIsSetAsideOrCanBePlayedOn(String mode) {
        tab.send("twist-run", "open", "mode=fastest");
        Runner.send(tab, "give-up");
        String run = "run=" + tab.send("twist-run", "open", "mode=" + mode).get("run");
        Runner.send(tab, "next");
        tab.send("twist-run", "turn", "move=NW");
        Runner.send(tab, "pause");
        Map<String, String> saved = Map.copyOf(host.storage);

        int takenUp = 0;
        for (int i = 0; i < 60; i++) {
            host.storage.clear();
            host.storage.putAll(saved);
            host.storage.computeIfPresent("tsume/utsuro-run/1", (key, line) -> damage.spoil(line));
            Tab later = host.openTab();
            takenUp += run.equals("run="
                            + later.send("twist-run", "open", "mode=" + mode, run)
                                    .get("run"))
                    ? 1
                    : 0;
            for (int step = 0; step < 10; step++) {
                Runner.send(later, damage.pick(ACTIONS), "move=" + damage.pick(MOVES));
            }
        }
        assertThat(takenUp).isBetween(1, 59);
    }

    @Test
    void keyBindingsStillGiveEveryActionAKeyOfItsOwn() {
        String defaults = tab.send("twist-keys", "bind").get("stored").asString();
        for (int i = 0; i < 1000; i++) {
            String[] spoilt = spoilOne("stored=" + defaults + "&code=KeyE");
            JsonNode keys = tab.send("twist-keys", "bind", "action=" + i % 14, spoilt[0], spoilt[1]);
            assertThat(keys.findValuesAsString("code")).hasSize(12).doesNotHaveDuplicates();
            assertThat(tab.send(
                                    "twist-keys",
                                    "bind",
                                    "stored=" + keys.get("stored").asString())
                            .findValuesAsString("code"))
                    .isEqualTo(keys.findValuesAsString("code"));
        }
    }

    @ParameterizedTest
    @CsvSource({"timed, position, 101, 100", "drill, cases, 2001, 2000", "lesson, stages, 9, 8"})
    void aListPastItsLimitIsRefused(String mode, String name, int length, String limit) {
        List<String> positions = new ArrayList<>(Collections.nCopies(length, "G..B...KR..."));
        for (int i = 0; i < length; i += 2) {
            positions.set(i, "...GB..KR...");
        }
        assertThat(tab.problem("twist-run", "open", "mode=" + mode, name + "=" + String.join(",", positions))
                        .get("details"))
                .map(JsonNode::asString)
                .startsWith(String.valueOf(length))
                .endsWith(limit);
    }

    /** The query's items, with one value damaged. */
    private String[] spoilOne(String query) {
        String[] items = query.split("&");
        int index = damage.pick(IntStream.range(0, items.length).boxed().toList());
        int value = items[index].indexOf('=') + 1;
        items[index] = items[index].substring(0, value) + damage.spoil(items[index].substring(value));
        return items;
    }
}
