package tsume.web;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import tsume.engine.Params;
import tsume.engine.store.Store;

/** One module's screens in one open tab. The modules of a tab share its storage and its unsaved entries. */
public final class Session {
    /**
     * Gives a screen a command with {@code name=value} parameters. The reply is JSON: either a {@code view} or a {@code
     * problem}, and any new trouble with {@code storage}.
     */
    @JSFunctor
    public interface Send extends JSObject {
        String send(String screen, String command, String[] params);
    }

    private Session() {}

    static Store store(Host host, KeyValues unsaved) {
        return new Store(new HostStorage(host), new HostStorage(unsaved));
    }

    /** Each screen is made when it gets its first command. */
    static Send serve(Store store, Function<String, Screen> create) {
        Map<String, Screen> screens = new HashMap<>();
        return (screen, command, params) -> screens.computeIfAbsent(screen, create)
                .reply(command, new Params(Arrays.asList(params)))
                .put("storage", NoticesJson.of(new Notices(store.takeNotices())))
                .toString();
    }
}
