package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tsume.web.shisen.Player;

/** Every release must find the same things in the {@link Frozen} samples of version 1. */
@ParameterizedClass
@ValueSource(strings = {"storage", "export"})
class FrozenDataTest {
    private final FakeHost host = new FakeHost("2026-12-25T09:00:00Z");
    private final Player player = new Player(host);

    FrozenDataTest(String sample) {
        Frozen.load(sample, 1, host);
    }

    @AfterEach
    void nothingWasSetAside() {
        assertThat(player.tab.notices).isEmpty();
    }

    @Test
    void settings() {
        JsonNode settings = player.tab.send("settings", "show");
        assertThat(settings).hasSize(10);
        assertThat(settings.get("language").asString()).isEqualTo("ko");
        assertThat(settings.get("utsuro-tempo").asString()).isEqualTo("turn=200&hop=500");
        assertThat(settings.get("custom-puzzle").asString()).hasLineCount(9).endsWith("D: B2 C2 C3 B3\n");
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/frozen/games-1.tsv", delimiter = '\t')
    void savedGames(String query, int clock, int hints, int shuffles, boolean canRedo, String hint, String kinds) {
        JsonNode game = player.open(query);
        assertThat(game.at("/score/clock").asInt()).isEqualTo(clock);
        assertThat(game.at("/score/hints").asInt()).isEqualTo(hints);
        assertThat(game.at("/score/shuffles").asInt()).isEqualTo(shuffles);
        assertThat(game.get("canRedo").asBoolean()).isEqualTo(canRedo);
        assertThat(game.get("hint")).hasToString(hint);
        assertThat(game.get("kinds")).hasToString(kinds);
    }

    @Test
    void theLatestGame() {
        JsonNode game = player.open("");
        assertThat(game.at("/trap/grade").asInt()).isEqualTo(1);
        assertThat(game.get("status").asString()).isEqualTo("paused");
    }

    @Test
    void wins() {
        assertThat(player.easyHistory().get("wins")).hasToString("""
                [{"clock":61,"penalty":15,"total":76,"hints":1,"shuffles":0,\
                "day":"2026-12-24","query":"board=easy&seed=7&practice=1"}]""");
        assertThat(player.daily()).hasToString("""
                {"today":"2026-12-25","streak":1,"longestStreak":1,"days":{"2026-12-24":\
                {"clock":140,"penalty":0,"total":140,"hints":0,"shuffles":0,"onTheDay":true}}}""");
        List<Integer> trapsCleared = new ArrayList<>();
        player.tab
                .send("shisen-records", "traps")
                .get("grades")
                .forEach(grade -> trapsCleared.add(grade.get("cleared").asInt()));
        assertThat(trapsCleared).containsExactly(0, 1, 0, 0, 0);
    }

    @Test
    void attempts() {
        String csv = player.tab.send("twist-progress", "csv").get("file").asString();
        assertThat(csv.lines().skip(1).toList())
                .zipSatisfy(
                        Frozen.read("attempts-1.csv").lines().toList(),
                        (row, frozen) -> assertThat(row).startsWith(frozen));
    }

    @Test
    void whatWasSetAside() {
        assertThat(host.storage).containsValue("1|board=ea\tsy");
    }
}
