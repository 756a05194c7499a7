package tsume.web;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.Params;

/** Talks to a session as the views do. */
public final class Tab {
    public final List<String> notices = new ArrayList<>();

    private final Session session;

    Tab(Session session) {
        this.session = session;
    }

    public JsonNode send(String screen, String command, String... params) {
        return reply(screen, command, params).required("view");
    }

    public JsonNode problem(String screen, String command, String... params) {
        return reply(screen, command, params).required("problem");
    }

    JsonNode reply(String screen, String command, String... params) {
        JsonNode reply = JsonMapper.shared().readTree(session.send(screen, command, new Params(List.of(params))));
        reply.requiredAt("/storage/notices").forEach(notice -> notices.add(notice.asString()));
        return reply;
    }
}
