package tsume.web;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.teavm.jso.JSExport;
import tsume.engine.Params;
import tsume.web.shisen.CoachScreen;
import tsume.web.shisen.SolverScreen;

/**
 * The entry to a second module, which runs in a worker: a search may take seconds, and the first board should not wait
 * for the solver's code. {@code engine.d.ts} declares it.
 */
public final class CoachBridge {
    private CoachBridge() {}

    @JSExport
    public static String ask(String command, String[] params) {
        DoubleSupplier clock = () -> (double) System.currentTimeMillis();
        Screen screen = command.startsWith(SolverScreen.PREFIX) ? new SolverScreen(clock) : new CoachScreen(clock);
        return Screen.reply(() -> screen.handle(command, new Params(Arrays.asList(params))))
                .toString();
    }
}
