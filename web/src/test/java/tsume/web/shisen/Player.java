package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tsume.engine.Day;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.web.FakeHost;
import tsume.web.Tab;

/** Plays Shisen-Sho in one tab. */
public final class Player {
    public final Tab tab;

    private final FakeHost host;

    public Player(FakeHost host) {
        this.host = host;
        tab = host.openTab();
    }

    public JsonNode open(String query) {
        return send("open", query.split("&", -1));
    }

    public JsonNode send(String command, String... params) {
        return tab.send("shisen", command, params);
    }

    public JsonNode act(Object action) {
        return send("act", "action=" + action);
    }

    /** Clears a standard deal in the order in which it was laid. Pairs that have left already are passed over. */
    public JsonNode clear(Preset preset, long seed) {
        return play(preset, seed, Integer.MAX_VALUE);
    }

    /** Plays the first pairs of that order. */
    public JsonNode play(Preset preset, long seed, int pairs) {
        JsonNode view = null;
        for (Move move : Dealer.SPREAD.deal(preset.size(), seed).order().stream()
                .limit(pairs)
                .toList()) {
            send("tap", "cell=" + move.first());
            view = send("tap", "cell=" + move.second());
            send("tick");
        }
        return view;
    }

    public static Board board(JsonNode view) {
        int width = view.get("width").asInt();
        int[][] rows = new int[view.get("height").asInt()][width];
        for (int i = 0; i < view.get("kinds").size(); i++) {
            rows[i / width][i % width] = view.get("kinds").get(i).asInt();
        }
        return Board.of(rows);
    }

    public JsonNode winEasy(long seed, double millis) {
        open("board=easy&seed=" + seed);
        host.pass(millis);
        return clear(Preset.EASY, seed);
    }

    public JsonNode winDaily(String date, double millis) {
        if (open("daily=" + date).get("status").asString().equals("won")) {
            send("restart");
        }
        host.pass(millis);
        return clear(Preset.NORMAL, Day.parse(date).digits());
    }

    public String export() {
        return tab.send("backup", "export").get("file").asString();
    }

    public JsonNode importFile(String file) {
        return tab.send("backup", "merge", "file=" + file);
    }

    /** An import checks each entry afresh, and refuses the file for any that it cannot read. */
    void assertEverySaveReadsBack() {
        JsonNode merged = new Player(new FakeHost("2026-12-25T03:00:00Z")).importFile(export());
        assertThat(merged.path("added").asInt(-1)).isEqualTo(host.storage.size());
    }

    /** The queries of the games in play, newest first. */
    public List<String> unfinished() {
        return tab.send("shisen-unfinished", "list").findValuesAsString("query");
    }

    public JsonNode daily() {
        return tab.send("shisen-records", "daily");
    }

    public JsonNode easyHistory() {
        return tab.send("shisen-records", "history").at("/presets/0");
    }
}
