package tsume.web.utsuro;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Text;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Progress;
import tsume.web.Bridge;
import tsume.web.FakeHost;

/** Any exception but the refusal that a page can word fails these tests. */
@Timeout(120)
class DamagedInputTest {
    private static final List<String> ACTIONS = List.of(
            "next", "turn", "turn", "turn", "undo", "give-up", "again", "restart", "pause", "resume", "reload",
            "leave");
    private static final List<String> MOVES = List.of("NW", "NE'", "SE", "SW'");

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Runner runner = new Runner(host);
    private final Mangler mangler = new Mangler(7);
    private final Bridge.Send bridge = Bridge.connect(new FakeHost("2026-12-25T03:00:00Z"));

    private boolean accepts(String screen, String command, String... params) {
        return JsonMapper.shared()
                .readTree(bridge.send(screen, command, params))
                .has("view");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "train?depth=1,5&seed=7&position=G..B...KR...,x..x.GB..KR.x..x",
                "streak?from=3&pace=2&position=x..x.GB..KR.x..x",
                "timed?depth=1&position=G..B...KR...",
                "drill?cases=G..B...KR...,....GB..KR..&depth=2",
                "waypoint?via=xK.xG..B....x.Rx&position=K.G..B.....R",
                "free?seed=-1&depth=9",
                "review?seed=3&position=G..B...KR...",
                "lesson?stages=R,G,BK&any=1&stage=2",
                "lesson?stages=............,K,x..xK...G...x..x&stage=1&position=G..B...KR...",
                "fastest?turn=10&hop=60000&depth=1"
            })
    void aDamagedAddressIsRefusedOrGivesARunThatCanBePlayedSharedAndStored(String address) {
        List<String> params = Text.split(address.substring(address.indexOf('?') + 1), "&");
        String mode = "mode=" + address.substring(0, address.indexOf('?'));
        int opened = 0;
        for (int i = 0; i < 60; i++) {
            List<String> damaged = new ArrayList<>(i == 0 ? params : List.of(mangler.mangleOne(params)));
            damaged.add(mode);
            if (accepts("utsuro-run", "open", damaged.toArray(String[]::new))) {
                opened++;
                runner.send("open", damaged.toArray(String[]::new));
                for (int step = 0; step < 25; step++) {
                    runner.after(300).send(mangler.pick(ACTIONS), "move=" + mangler.pick(MOVES));
                }
                runner.open(runner.text("/link"));
            }
        }
        assertThat(opened).isBetween(2, 59);
        Runner later = new Runner(host);
        assertThat(later.progress("csv")).isEqualTo(runner.progress("csv"));
        assertThat(later.tab.notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            study    | solve    | position=xGBx........xKRx&turn=400&hop=0
            study    | tempo    | turn=400&hop=250
            study    | method   | stages=B,x..xK..B....x..x,GR&any=1
            study    | cases    | depth=2
            study    | diagrams | positions=G..B...KR...,xGBx........xKRx
            progress | figures  | kind=lesson&topic=5
            """)
    void aDamagedQuestionIsRefusedOrAnswered(String screen, String command, String query) {
        assertThat(IntStream.range(0, 80)
                        .mapToObj(i -> accepts("utsuro-" + screen, command, mangler.mangleOne(Text.split(query, "&"))))
                        .toList())
                .contains(true, false);
    }

    @Test
    void damagedAttemptsAreSetAsideOrCountedAndNoneBecomesAFormula() {
        for (int i = 0; i < 4000; i++) {
            host.storage.put("tsume/utsuro/" + i, mangler.mangle(mangler.pick(StoredAttemptsTest.SAMPLES)));
        }
        for (Progress.Kind kind : Progress.Kind.values()) {
            assertThat(runner.progress("figures", "kind=" + kind).get("topics")).isNotEmpty();
        }
        for (Mode mode : Mode.values()) {
            assertThat(runner.open(mode + "?seed=1").text("/mode")).isEqualTo(Text.keyword(mode));
        }
        assertThat(runner.progress("queue").get("weakest")).isNotEmpty();
        assertThat(runner.tab.notices).contains("damaged");
        assertThat(host.storage).hasSize(4000);
        assertThat(CsvReader.builder()
                        .ofCsvRecord(runner.progress("csv").get("file").asString())
                        .stream())
                .hasSizeGreaterThan(100)
                .allSatisfy(row -> assertThat(row.getFields())
                        .hasSize(15)
                        .allMatch(cell -> cell.matches("(\\w[\\w .,':=&-]*)?") && !cell.matches(".*,[=-].*")));
    }

    @Test
    void damagedKeyBindingsStillGiveEveryActionAKeyOfItsOwn() {
        List<String> params = List.of("stored=" + KeyBindings.read(""), "action=next", "code=KeyE");
        for (int i = 0; i < 2000; i++) {
            JsonNode keys = runner.tab.send("utsuro-study", "keys", mangler.mangleOne(params));
            assertThat(keys.findValuesAsString("code")).hasSize(12).doesNotHaveDuplicates();
            String stored = keys.get("stored").asString();
            assertThat(KeyBindings.read(stored)).hasToString(stored);
        }
    }

    @Test
    void aMethodWithTooManyStagesIsRefused() {
        String stages = "stages=" + (Runner.MATE_IN_ONE + "," + Plan.SPREAD + ",").repeat(4);
        assertThat(runner.tab
                        .problem("utsuro-study", "method", stages)
                        .get("details")
                        .toString())
                .contains("9", "8");
    }

    @Test
    void aLinkWithTooManyPositionsIsRefused() {
        String positions = "position=" + String.join(",", Collections.nCopies(101, Runner.MATE_IN_ONE));
        assertThat(runner.tab
                        .problem("utsuro-run", "open", "mode=timed", positions)
                        .get("details")
                        .toString())
                .contains("101", "100");
    }
}
