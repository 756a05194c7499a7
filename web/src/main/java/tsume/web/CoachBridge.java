package tsume.web;

import java.util.Arrays;
import org.teavm.jso.JSExport;
import tsume.engine.Params;
import tsume.web.shisen.CoachScreen;

/**
 * The entry to a second module, which runs in a worker: a search may take seconds, and the first board should not wait
 * for the solver's code. {@code engine.d.ts} declares it.
 */
public final class CoachBridge {
    private CoachBridge() {}

    @JSExport
    public static String ask(String command, String[] params) {
        Screen coach = new CoachScreen(() -> (double) System.currentTimeMillis());
        return Screen.reply(() -> coach.handle(command, new Params(Arrays.asList(params))))
                .toString();
    }
}
