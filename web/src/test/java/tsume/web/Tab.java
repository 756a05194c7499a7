package tsume.web;

import java.util.LinkedHashSet;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Talks to the modules as the views do. */
public final class Tab {
    public final Set<String> notices = new LinkedHashSet<>();

    private final Session.Send engine;
    private final Session.Send twist;
    private final Session.Send backup;
    private final Session.Send speed;
    private final Session.Send campaign;

    Tab(Host host, KeyValues unsaved) {
        engine = Bridge.connect(host, unsaved);
        twist = TwistBridge.connect(host, unsaved);
        campaign = CampaignBridge.connect(host, unsaved);
        speed = SpeedBridge.connect(host, unsaved);
        backup = BackupBridge.connect(host, unsaved);
    }

    public JsonNode send(String screen, String command, String... params) {
        return reply(screen, command, params).required("view");
    }

    public JsonNode problem(String screen, String command, String... params) {
        return reply(screen, command, params).required("problem");
    }

    /** Opens a twist puzzle, asking again until its search is over, and returns the last reply. */
    public JsonNode open(String... params) {
        JsonNode reply;
        do {
            reply = reply("twist-puzzle", "open", params);
        } while (reply.at("/view/percent").isNumber());
        return reply;
    }

    JsonNode reply(String screen, String command, String... params) {
        Session.Send module = screen.equals("backup")
                ? backup
                : screen.startsWith("twist")
                        ? twist
                        : screen.startsWith("speed") ? speed : screen.equals("campaign") ? campaign : engine;
        JsonNode reply = JsonMapper.shared().readTree(module.send(screen, command, params));
        reply.requiredAt("/storage/notices").forEach(notice -> notices.add(notice.asString()));
        return reply;
    }
}
