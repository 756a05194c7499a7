package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.shisen.levels.Campaign;
import tsume.engine.shisen.levels.CampaignLevel;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Verdict;
import tsume.web.FakeHost;

class CampaignScreenTest {
    private static final List<CampaignLevel> LEVELS = Campaign.levels();
    private static final int SLOWLY = 600_000;

    private final FakeHost host = new FakeHost("2026-12-25T03:00:00Z");
    private final Player player = new Player(host);

    @Test
    void aLevelKeepsItsBestStarsAndTime() {
        win(1, SLOWLY);
        assertThat(map().at("/stars/won").asInt()).isEqualTo(2);
        win(1, 4_000);
        win(1, SLOWLY);
        JsonNode first = map().at("/chapters/0/levels/0");
        assertThat(first.at("/stars/won").asInt()).isEqualTo(3);
        assertThat(first.get("bestSeconds").asInt()).isEqualTo(4);
        assertThat(map().at("/chapters/0/stars/won").asInt()).isEqualTo(3);
    }

    @Test
    void continuingPassesOverSkippedLevelsAndIgnoresReplays() {
        assertThat(next()).isEqualTo(1);
        win(1, 1_000);
        win(3, 1_000);
        assertThat(next()).isEqualTo(4);
        win(1, 1_000);
        assertThat(next()).isEqualTo(4);
        win(LEVELS.size(), 1_000);
        assertThat(next()).isEqualTo(2);
    }

    @Test
    void everyLevelCanBeWonOnTheGameScreenAndThenOnlyMissingStarsRemain() {
        IntStream.rangeClosed(1, LEVELS.size()).forEach(number -> win(number, number == 5 ? SLOWLY : 1_000));
        assertThat(next()).isEqualTo(5);
        win(5, 1_000);
        assertThat(map().get("next").isNull()).isTrue();
        assertThat(map().at("/stars/won").asInt()).isEqualTo(3 * LEVELS.size());
        assertThat(guide(LEVELS.size()).get("next").isNull()).isTrue();
    }

    @Test
    void progressTravelsInAnExport() {
        win(1, 1_000);
        win(2, SLOWLY);
        Player elsewhere = new Player(new FakeHost("2026-12-26T03:00:00Z"));
        elsewhere.importFile(player.export());
        assertThat(elsewhere.tab.send("campaign", "map")).isEqualTo(map());
        assertThat(map().at("/stars/won").asInt()).isEqualTo(5);
    }

    @Test
    void aWinOfALevelFromALaterReleaseChangesNothing() {
        JsonNode before = map();
        player.open("tiles=1,1&level=900&par=20");
        assertThat(player.act("A1-B1").get("status").asString()).isEqualTo("won");
        assertThat(map()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "9999", "seven", "1.5"})
    void refusesANumberThatNamesNoLevel(String number) {
        assertThat(player.tab
                        .problem("campaign", "level", "number=" + number)
                        .get("key")
                        .asString())
                .isEqualTo("bad-number");
    }

    @Test
    void everyLevelHasANameAndEveryOpeningLevelALesson() {
        assertThat(messageKeys("names.messages.json"))
                .isEqualTo(LEVELS.stream().map(CampaignLevel::name).toList());
        assertThat(messageKeys("messages.json"))
                .filteredOn(key -> key.startsWith("lesson."))
                .isEqualTo(map().at("/chapters/0").findValuesAsString("name").stream()
                        .map(name -> "lesson." + name)
                        .toList());
    }

    private static List<String> messageKeys(String file) {
        return List.copyOf(JsonMapper.shared()
                .readTree(Path.of("src/main/ts/shisen/campaign", file))
                .propertyNames());
    }

    private void win(int number, int millis) {
        player.open(guide(number).get("query").asString() + "&play=1");
        player.send("resume");
        host.pass(millis);
        ((Verdict.Solvable) Solver.solve(LEVELS.get(number - 1).board(), () -> true))
                .moves()
                .forEach(player::act);
    }

    private JsonNode guide(int number) {
        return player.tab.send("campaign", "level", "number=" + number);
    }

    private JsonNode map() {
        return player.tab.send("campaign", "map");
    }

    private int next() {
        return map().at("/next/number").asInt();
    }
}
