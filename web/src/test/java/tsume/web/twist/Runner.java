package tsume.web.twist;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tsume.engine.Text;
import tsume.engine.twist.model.Position;
import tsume.web.FakeHost;
import tsume.web.Tab;

/** Plays the trainer through one tab, and keeps the latest view. */
public final class Runner {
    static final OpenPuzzle UTSURO = OpenPuzzle.usual();
    static final String SPREAD = "xK.xG..B....x.Rx";
    static final String MATE_IN_ONE = "xG.x.B...KR.x..x";

    final Tab tab;
    JsonNode view;
    /** Of the puzzle that was last opened. */
    JsonNode modes;

    private final FakeHost host;
    private String[] puzzle = {};
    private String address = "";

    Runner(FakeHost host) {
        this.host = host;
        tab = host.openTab();
    }

    /** Opens another puzzle, by the parameters of an address. */
    Runner on(String... params) {
        puzzle = params;
        modes = tab.open(params).requiredAt("/view/puzzle/modes");
        return this;
    }

    Runner open(String link) {
        address = link;
        return send("open", ("mode=" + link).split("[?&]"));
    }

    /** Opens the address that the page shows in a new tab, as after this one was discarded or duplicated. */
    Runner inNewTab() {
        return new Runner(host)
                .on(puzzle)
                .open(address + (address.contains("?") ? "&" : "?") + "run=" + text("/run"))
                .send("resume");
    }

    Runner reloaded() {
        return send("leave").inNewTab();
    }

    List<String> storedAttempts() {
        return host.storage.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith("tsume/utsuro/"))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Takes a second, then plays the route that the hints hold, or else a shortest one. */
    Runner win() {
        if (text("/waiting").equals("true")) {
            send("next");
        }
        after(1000);
        while (text("/status").equals("playing")) {
            if (view.hasNonNull("hint")) {
                play(text("/hint/best/0"));
            } else {
                solve();
            }
        }
        return this;
    }

    Runner send(String command, String... params) {
        view = send(tab, command, params);
        return this;
    }

    /** Any command but {@code open} and {@code turn} is an action. */
    public static JsonNode send(Tab tab, String command, String... params) {
        return List.of("open", "turn").contains(command)
                ? tab.send("twist-run", command, params)
                : tab.send("twist-run", "act", "action=" + command);
    }

    /** A view's share link, in the form that {@link #open} takes. */
    public static String link(JsonNode view) {
        return view.at("/link/options")
                .propertyStream()
                .map(option -> option.getKey() + "=" + option.getValue().asString())
                .collect(Collectors.joining("&", view.at("/link/mode").asString() + "?", ""));
    }

    /** Newest first. */
    String latestTimes() {
        return view.at("/times/latest")
                .valueStream()
                .map(time -> time.hasNonNull("millis") ? time.get("millis").toString() : "dnf")
                .collect(Collectors.joining(" "));
    }

    Runner after(double millis) {
        host.pass(millis);
        return this;
    }

    Runner play(String moves) {
        Text.words(moves).forEach(move -> send("turn", "move=" + move));
        return this;
    }

    Runner solve() {
        tab.send("twist-study", "solve", "position=" + text("/position"))
                .get("moves")
                .forEach(move -> play(move.asString()));
        return this;
    }

    Position position() {
        return UTSURO.puzzle().parsePosition(text("/position"));
    }

    /** The value at a JSON pointer into the view. */
    String text(String pointer) {
        JsonNode value = view.requiredAt(pointer);
        return value.isString() ? value.asString() : value.toString();
    }

    JsonNode progress(String command, String... params) {
        return tab.send("twist-progress", command, params);
    }
}
