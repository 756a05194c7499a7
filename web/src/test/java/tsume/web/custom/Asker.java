package tsume.web.custom;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Params;
import tsume.web.Screen;

/** Asks as the views do: again and again, until the search is over. */
public final class Asker {
    public static final String TWO_RINGS = "puzzle=goal: 123/456\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2";

    final List<Integer> percents = new ArrayList<>();

    private final Screen screen = new CustomScreen();

    JsonNode view(String command, String... params) {
        return reply(command, params).required("view");
    }

    public JsonNode reply(String command, String... params) {
        while (true) {
            JsonNode reply = JsonMapper.shared()
                    .readTree(screen.reply(command, new Params(List.of(params))).toString());
            if (reply.at("/view/searched").isMissingNode()) {
                return reply;
            }
            percents.add(reply.at("/view/searched").asInt());
        }
    }
}
