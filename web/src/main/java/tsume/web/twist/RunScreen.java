package tsume.web.twist;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.store.Store;
import tsume.engine.trainer.History;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.SavedRun;
import tsume.engine.twist.Turn;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** The commands of every training mode. */
public final class RunScreen implements Screen {
    private final Host host;
    private final OpenPuzzle puzzle;
    private final History history;
    private @Nullable RunView view;
    private @Nullable SavedRun lastKept;

    public RunScreen(Host host, Store store, OpenPuzzle puzzle) {
        this.puzzle = puzzle;
        this.host = host;
        history = new History(store, puzzle.course());
    }

    @Override
    public Json handle(String command, Params params) {
        Moment now = new Moment(host.ticks(), host.now());
        if (command.equals("open")) {
            return open(params, now);
        }
        RunView open = Objects.requireNonNull(view, "No run is open");
        Run run = open.run();
        if (command.equals("tick")) {
            return new Json().put("millis", run.round().millis(now.ticks()));
        }
        if (command.equals("reload")) {
            run.reloadHistory();
        }
        Optional<SavedRun> movedOn = movedOnElsewhere(run);
        if (movedOn.isPresent()) {
            return catchUp(open, movedOn.get(), command, now);
        }
        Optional<Turn> turned = Optional.empty();
        switch (command) {
            case "turn" -> {
                Turn turn = puzzle.puzzle().parseTurn(params.get("move"), puzzle.distances().metric());
                turned = run.turn(turn, now) ? Optional.of(turn) : Optional.empty();
            }
            case "undo" -> turned = run.undo(now);
            case "hint" -> run.takeHint();
            case "give-up" -> run.giveUp(now);
            case "leave" -> run.leave(now);
            case "next" -> run.next(now);
            case "again" -> run.again(now);
            case "pause" -> run.round().pause(now.ticks());
            case "resume" -> run.round().resume(now.ticks());
            case "restart" -> run.restart(now);
            case "reload" -> {
                if (run.isExhausted()) {
                    run.next(now);
                }
            }
            default -> throw Screen.unknown(command);
        }
        keep(run, now);
        return open.describe(now).put("turned", turned);
    }

    /** Takes up the saved {@code run} that the address names, or else starts one. A run's id is its fresh seed too. */
    private Json open(Params params, Moment now) {
        Mode.Name mode = Text.choice(params.get("mode"), Mode.Name.values());
        Optional<SavedRun> named = history.run(Text.digits(params.get("run")));
        int id = named.map(SavedRun::id).orElseGet(host::random);
        Plan plan = Plan.parse(mode, params, puzzle.course(), id);
        if (named.isPresent() && !named.get().origin().equals(plan.fingerprint(puzzle.puzzle()))) {
            id = host.random();
            plan = Plan.parse(mode, params, puzzle.course(), id);
        }
        if (view != null) {
            handle("leave", params);
        }
        Run run = new Run(puzzle.course(), plan, id, history, ProgressScreen.scheduler(host), now);
        RunView opened = new RunView(puzzle, run);
        view = opened;
        keep(run, now);
        return opened.describe(now);
    }

    private Optional<SavedRun> movedOnElsewhere(Run run) {
        return history.run(run.id()).filter(saved -> !saved.equals(lastKept));
    }

    /**
     * Another tab has played on in this run. What the runner does here was meant for a position that may be gone, so
     * it only brings this tab up to date; and a tab that is merely hidden or closed leaves the run alone.
     */
    private Json catchUp(RunView open, SavedRun saved, String command, Moment now) {
        if (!List.of("pause", "leave", "reload").contains(command)) {
            Run run = open.run();
            run.reloadHistory();
            run.restore(saved, now);
            run.round().resume(now.ticks());
            keep(run, now);
        }
        return open.describe(now);
    }

    private void keep(Run run, Moment now) {
        history.keep(run.saved(now));
        lastKept = history.run(run.id()).orElse(null);
    }
}
