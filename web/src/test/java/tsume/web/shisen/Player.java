package tsume.web.shisen;

import tools.jackson.databind.JsonNode;
import tsume.engine.Day;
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

    /** Clears an untouched standard deal in the order in which it was laid. */
    public JsonNode clear(Preset preset, long seed) {
        JsonNode view = null;
        for (Move move : Dealer.SPREAD.deal(preset.size(), seed).order()) {
            view = act(move);
        }
        return view;
    }

    public JsonNode winEasy(long seed, double millis) {
        open("board=easy&seed=" + seed);
        host.pass(millis);
        return clear(Preset.EASY, seed);
    }

    public JsonNode winDaily(String date, double millis) {
        open("daily=" + date);
        host.pass(millis);
        return clear(Preset.NORMAL, Day.parse(date).digits());
    }

    public String export() {
        return tab.send("backup", "export").get("file").asString();
    }

    public JsonNode daily() {
        return tab.send("shisen-records", "daily");
    }

    public JsonNode easyHistory() {
        return tab.send("shisen-records", "history").at("/presets/0");
    }
}
