package tsume.web;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.teavm.jso.JSExport;
import tsume.engine.Params;
import tsume.web.shisen.CoachScreen;
import tsume.web.shisen.CoachScreenCommands;
import tsume.web.shisen.MakerScreen;
import tsume.web.shisen.MakerScreenCommands;
import tsume.web.shisen.SolverScreen;
import tsume.web.shisen.SolverScreenCommands;

/**
 * The entry to a second module, which runs in a worker: a search may take seconds, and the first board should not wait
 * for the solver's code. {@code modules.d.ts} declares it.
 */
public final class CoachBridge {
    private CoachBridge() {}

    @JSExport
    public static String ask(String screen, String command, String[] params) {
        DoubleSupplier clock = () -> (double) System.currentTimeMillis();
        Screen served = switch (screen) {
            case CoachScreenCommands.NAME -> new CoachScreenCommands(new CoachScreen(clock));
            case SolverScreenCommands.NAME -> new SolverScreenCommands(new SolverScreen(clock));
            case MakerScreenCommands.NAME -> new MakerScreenCommands(new MakerScreen(clock));
            default -> throw Screen.unknown(screen);
        };
        return served.reply(command, new Params(Arrays.asList(params))).toString();
    }
}
