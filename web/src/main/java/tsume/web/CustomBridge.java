package tsume.web;

import java.util.Arrays;
import org.teavm.jso.JSExport;
import tsume.engine.Params;
import tsume.web.custom.CustomScreen;

/** The entry to the module for pasted puzzles, which runs in a worker and keeps its table between commands. */
public final class CustomBridge {
    private static final Screen SCREEN = new CustomScreen();

    private CustomBridge() {}

    @JSExport
    public static String ask(String screen, String command, String[] params) {
        return SCREEN.reply(command, new Params(Arrays.asList(params))).toString();
    }
}
