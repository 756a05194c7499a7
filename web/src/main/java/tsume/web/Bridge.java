package tsume.web;

import java.util.Arrays;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import tsume.engine.Params;

/** All that TypeScript can call. {@code engine.d.ts} declares it. */
public final class Bridge {
    /** Gives a screen a command with {@code name=value} parameters, and returns a {@link Session#send reply}. */
    @JSFunctor
    public interface Send extends JSObject {
        String send(String screen, String command, String[] params);
    }

    private Bridge() {}

    @JSExport
    public static Send connect(Host host) {
        Session session = new Session(host);
        return (screen, command, params) -> session.send(screen, command, new Params(Arrays.asList(params)));
    }
}
