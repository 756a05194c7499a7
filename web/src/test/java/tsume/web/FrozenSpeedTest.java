package tsume.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every release must learn the same from the {@link Frozen} samples of a player who is slow through the border. */
class FrozenSpeedTest {
    @Test
    void storedSamplesShowTheSameWeakness() {
        FakeHost host = new FakeHost("2026-12-26T10:00:00Z");
        JsonMapper.shared()
                .readTree(Frozen.read("storage-speed.json"))
                .forEachEntry((key, line) -> host.storage.put(key, line.asString()));
        Tab tab = host.openTab();
        JsonNode report = tab.send("speed", "report", "recent=false");
        assertThat(report.get("games").asInt()).isEqualTo(8);
        assertThat(report.get("pairs").asInt()).isEqualTo(192);
        assertThat(report.get("slowest").asString()).isEqualTo("border");
        assertThat(tab.notices).isEmpty();
    }
}
