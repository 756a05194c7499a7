package tsume.web.utsuro;

import static tsume.web.utsuro.Utsuro.COURSE;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.store.Store;
import tsume.engine.trainer.Logbook;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Run;
import tsume.engine.twist.Turn;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** The commands of every training mode. */
public final class RunScreen implements Screen {
    private final Host host;
    private final Logbook logbook;
    private @Nullable RunView view;

    public RunScreen(Host host, Store store) {
        this.host = host;
        logbook = new Logbook(store, COURSE);
    }

    @Override
    public Json handle(String command, Params params) {
        Moment now = new Moment(host.ticks(), host.now());
        if (command.equals("open")) {
            Plan plan = Plan.parse(Text.choice(params.get("mode"), Mode.values()), params, COURSE, host.random());
            if (view != null) {
                view.run().leave(now);
            }
            Run run = new Run(COURSE, plan, logbook, Utsuro.scheduler(host), now);
            view = new RunView(run);
            return view.describe(now);
        }
        RunView open = Objects.requireNonNull(view, "No run is open");
        Run run = open.run();
        Optional<Turn> turned = Optional.empty();
        switch (command) {
            case "turn" -> {
                Turn turn = Utsuro.PUZZLE.parseTurn(params.get("move"), Utsuro.TO_GOAL.metric());
                turned = run.turn(turn, now) ? Optional.of(turn) : Optional.empty();
            }
            case "undo" -> turned = run.undo(now);
            case "give-up" -> run.giveUp(now);
            case "leave" -> run.leave(now);
            case "next" -> run.next(now);
            case "again" -> run.again(now);
            case "pause" -> run.round().pause(now.ticks());
            case "resume" -> run.round().resume(now.ticks());
            case "restart" -> run.restart(now);
            case "reload" -> {
                run.reloadHistory();
                if (run.isExhausted()) {
                    run.next(now);
                }
            }
            case "tick" -> {
                return new Json().put("millis", run.round().millis(now.ticks()));
            }
            default -> throw Screen.unknown(command);
        }
        return open.describe(now).put("turned", turned);
    }
}
