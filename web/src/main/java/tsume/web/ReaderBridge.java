package tsume.web;

import java.util.Arrays;
import org.teavm.jso.JSExport;
import tsume.engine.Params;
import tsume.web.shisen.ScreenshotScreen;
import tsume.web.shisen.ScreenshotScreenCommands;

/** The entry to the module that reads screenshots, in a worker of its own. {@code modules.d.ts} declares it. */
public final class ReaderBridge {
    private ReaderBridge() {}

    /** {@code pixels} are those of a canvas, with red in the lowest byte. A command that needs none gets none. */
    @JSExport
    public static String ask(String screen, String command, String[] params, int[] pixels) {
        if (!screen.equals(ScreenshotScreenCommands.NAME)) {
            throw Screen.unknown(screen);
        }
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff00ff00) | (pixels[i] & 0xff) << 16 | (pixels[i] >> 16 & 0xff);
        }
        return new ScreenshotScreenCommands(new ScreenshotScreen(pixels))
                .reply(command, new Params(Arrays.asList(params)))
                .toString();
    }
}
