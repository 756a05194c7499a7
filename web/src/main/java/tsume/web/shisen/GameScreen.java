package tsume.web.shisen;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tsume.codegen.Commands;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.store.Store;
import tsume.web.Host;

/** The commands of the Shisen-Sho game page. */
@Commands("shisen")
public final class GameScreen {
    record Tap(Cell cell) {}

    record Act(Action action) {}

    record Light(boolean on) {}

    record Asked(String question) {}

    record Clock(double clockMillis) {}

    record RestartCost(boolean losesTheDay) {}

    private final Host host;
    private final Store store;
    private final SavedGames savedGames;
    private @Nullable OpenGame openGame;
    private boolean lightOn;

    public GameScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
        savedGames = new SavedGames(store);
    }

    public GameView open(Params address) {
        if (openGame != null) {
            openGame = openGame.follow();
        }
        return present(gameAt(address));
    }

    /** Deals the game that an address would name, beside the one on screen. */
    public GameView start(Params address) {
        current();
        return present(deal(parse(address)));
    }

    public GameView next() {
        return present(deal(current().setup().next(host.random())));
    }

    /** Starts this game over. A preset becomes a second game, in practice, which may be under way already. */
    public GameView restart() {
        Setup setup = current().setup();
        Setup again = setup.again();
        Optional<SavedGame> underWay =
                savedGames.stored(again).filter(saved -> !saved.isFinished() && !again.equals(setup));
        OpenGame restarted = underWay.isPresent() ? layOut(underWay.get()) : deal(again);
        restarted.resume();
        return present(restarted);
    }

    public RestartCost restartCost() {
        return new RestartCost(current().restartLosesTheDay());
    }

    public GameView show() {
        return present(current());
    }

    /** Also saves the game. */
    public Clock tick() {
        OpenGame shown = current();
        shown.keep();
        return new Clock(shown.game().clockMillis(host.ticks()));
    }

    public GameView tap(Tap tap) {
        return play(shown -> shown.tap(tap.cell()));
    }

    public GameView act(Act act) {
        return play(shown -> shown.perform(act.action()));
    }

    public GameView deselect() {
        return play(shown -> shown.game().deselect());
    }

    public GameView pause() {
        current().pause();
        return show();
    }

    public GameView suspend() {
        current().suspend();
        return show();
    }

    public GameView resume() {
        current().resume();
        return show();
    }

    public GameView light(Light light) {
        lightOn = light.on();
        return show();
    }

    public GameView hint() {
        return play(shown -> shown.coaching().hint());
    }

    public GameView rewind() {
        return play(shown -> shown.coaching().rewind());
    }

    public GameView retry() {
        return play(shown -> shown.coaching().retry());
    }

    public GameView answer(Asked asked, Answer answer) {
        return play(shown -> shown.coaching().answer(asked.question(), answer));
    }

    /** The coach did not run. */
    public GameView noAnswer(Asked asked) {
        return answer(asked, new Answer(Outlook.FAILED));
    }

    public Transcript transcript() {
        OpenGame shown = current();
        return Transcript.of(shown.setup(), shown.game());
    }

    /** An address that names a game opens it as it was left. A bare one offers the last unfinished game, paused. */
    private OpenGame gameAt(Params params) {
        if (params.has("try")) {
            return tryOut(parse(params), Move.parse(params.get("try")));
        }
        if (Setup.isNamedBy(params)) {
            Setup setup = parse(params);
            Optional<SavedGame> saved = savedGames.find(setup);
            if (saved.isEmpty() && setup.isAfter(today())) {
                setup = setup.asPractice();
                saved = savedGames.find(setup);
            }
            OpenGame opened = saved.isPresent() ? layOut(saved.get()) : deal(setup);
            opened.resumeAsLeft();
            return opened;
        }
        List<SavedGame> unfinished = savedGames.unfinished();
        if (unfinished.isEmpty()) {
            return deal(Setup.standard(Records.in(store).lastPreset().orElse(Preset.EASY), host.random()));
        }
        OpenGame offered = layOut(unfinished.get(0));
        offered.pause();
        return offered;
    }

    /** Practises a position of a review from its start, whatever came of an earlier try, with its winning pair shown. */
    private OpenGame tryOut(Setup setup, Move winning) {
        OpenGame fresh = deal(setup.asPractice());
        fresh.perform(new Action.Advice(winning));
        return fresh;
    }

    private OpenGame deal(Setup setup) {
        SavedGame dealt = savedGames.deal(setup.isAfter(today()) ? setup.asPractice() : setup, host.now());
        OpenGame fresh = replaceOpenGame(dealt);
        fresh.resume();
        return fresh;
    }

    /** The game on screen is kept if it is the one asked for, since it may know more than its save does. */
    private OpenGame layOut(SavedGame saved) {
        return openGame != null && openGame.id().equals(saved.id()) && !saved.isFinished()
                ? openGame
                : replaceOpenGame(saved);
    }

    private OpenGame replaceOpenGame(SavedGame saved) {
        if (openGame != null) {
            openGame.suspend();
        }
        return new OpenGame(host, store, saved);
    }

    private GameView present(OpenGame shown) {
        openGame = shown;
        return view(shown, Event.Plain.IGNORED, shown.game().board());
    }

    private GameView play(Function<OpenGame, Event> action) {
        OpenGame shown = current();
        Board before = shown.game().board();
        return view(shown, action.apply(shown), before);
    }

    private GameView view(OpenGame shown, Event event, Board before) {
        GameEvent told = GameEvent.of(event, before, shown.game().board());
        return GameView.of(shown, host.ticks(), shown.coaching().question(lightOn), told);
    }

    private Setup parse(Params params) {
        return Setup.parse(params, today(), host.random());
    }

    private Day today() {
        return Day.inKorea(host.now());
    }

    /** The game on screen, with whatever another tab has played of it. */
    private OpenGame current() {
        openGame = Objects.requireNonNull(openGame, "No game is open").follow();
        return openGame;
    }
}
