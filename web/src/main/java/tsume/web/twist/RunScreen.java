package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.store.Store;
import tsume.engine.trainer.History;
import tsume.engine.trainer.Mode;
import tsume.engine.trainer.Moment;
import tsume.engine.trainer.Plan;
import tsume.engine.trainer.Run;
import tsume.engine.trainer.SavedRun;
import tsume.engine.twist.format.TypedTurns;
import tsume.engine.twist.model.Turn;
import tsume.web.Host;

/** The commands of every training mode. */
@Commands(value = "twist-run", module = "twist")
public final class RunScreen {
    /** What a runner, or the page on their behalf, can do besides turning. */
    enum Action {
        NEXT,
        AGAIN,
        RESTART,
        UNDO,
        HINT,
        GIVE_UP,
        PAUSE,
        RESUME,
        LEAVE,
        /** Takes in what other tabs have logged. */
        RELOAD
    }

    record ModeChoice(Mode.Id mode) {}

    record Turning(String move) {}

    record Acting(Action action) {}

    record Elapsed(double millis) {}

    private final Host host;
    private final OpenPuzzle open;
    private final History history;
    private @Nullable Advice current;
    private @Nullable SavedRun lastKept;

    public RunScreen(Host host, Store store, OpenPuzzle open) {
        this.host = host;
        this.open = open;
        history = new History(store, open.tables());
    }

    /**
     * Takes up the saved {@code run} that the address names, or else starts one, with any {@code moves} played. A run's
     * id is its fresh seed too.
     */
    public RunView open(ModeChoice choice, Params params) {
        Optional<SavedRun> named = history.run(Text.digits(params.get("run")));
        int id = named.map(SavedRun::id).orElseGet(host::random);
        Plan plan = Plan.parse(choice.mode(), params, open.tables(), id);
        boolean goesOn = named.isPresent() && named.get().origin().equals(plan.fingerprint(open.puzzle()));
        if (named.isPresent() && !goesOn) {
            id = host.random();
            plan = Plan.parse(choice.mode(), params, open.tables(), id);
        }
        List<Turn> given = map(
                TypedTurns.read(open.puzzle(), goesOn ? "" : params.get("moves"), new Notes()),
                turn -> parseTurn(turn.toString()));
        if (current != null) {
            act(new Acting(Action.LEAVE));
        }
        Moment now = now();
        Run run = new Run(open.tables(), plan, id, history, host::reviewDueAt, now);
        run.demonstrate(given, now);
        current = Advice.on(open, run);
        return kept(Optional.empty(), now);
    }

    public RunView turn(Turning turning) {
        Moment now = now();
        Turn turn = parseTurn(turning.move());
        boolean played = !catchUp(now) && run().turn(turn, now);
        return kept(played ? Optional.of(turn) : Optional.empty(), now);
    }

    public RunView act(Acting acting) {
        Moment now = now();
        Run run = run();
        Action action = acting.action();
        if (action == Action.RELOAD) {
            run.reloadHistory();
        }
        // A tab that is merely hidden or closed leaves alone a run that another has taken over.
        if (List.of(Action.PAUSE, Action.LEAVE, Action.RELOAD).contains(action)
                && movedOnElsewhere().isPresent()) {
            return RunView.of(current(), Optional.empty(), now);
        }
        return kept(catchUp(now) ? Optional.empty() : perform(action, run, now), now);
    }

    public Elapsed tick() {
        return new Elapsed(run().round().millis(host.ticks()));
    }

    /** Returns the turn that it played, if any. */
    private Optional<Turn> perform(Action action, Run run, Moment now) {
        switch (action) {
            case UNDO -> {
                // Where turns go one way only, the way back is none that a board can show.
                return run.undo(now).filter(open.distances().turns()::contains);
            }
            case NEXT -> run.next(now);
            case AGAIN -> run.again(now);
            case RESTART -> run.restart(now);
            case HINT -> run.takeHint();
            case GIVE_UP -> run.giveUp(now);
            case PAUSE -> run.round().pause(now.ticks());
            case RESUME -> run.round().resume(now.ticks());
            case LEAVE -> run.leave(now);
            case RELOAD -> {
                if (run.isExhausted()) {
                    run.next(now);
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns whether another tab had played on in this run. What the runner does here was then meant for a position that
     * may be gone, so it only brings this tab up to date.
     */
    private boolean catchUp(Moment now) {
        Optional<SavedRun> saved = movedOnElsewhere();
        if (saved.isPresent()) {
            run().reloadHistory();
            run().restore(saved.get(), now);
            run().round().resume(now.ticks());
        }
        return saved.isPresent();
    }

    private Optional<SavedRun> movedOnElsewhere() {
        return history.run(run().id()).filter(saved -> !saved.equals(lastKept));
    }

    private RunView kept(Optional<Turn> turned, Moment now) {
        history.keep(run().saved(now));
        lastKept = history.run(run().id()).orElse(null);
        return RunView.of(current(), turned, now);
    }

    private Turn parseTurn(String move) {
        return open.puzzle().parseTurn(move, open.metric());
    }

    private Run run() {
        return current().run();
    }

    private Advice current() {
        return Objects.requireNonNull(current, "No run is open");
    }

    private Moment now() {
        return new Moment(host.ticks(), host.now());
    }
}
