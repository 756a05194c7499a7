package tsume.web.shisen;

import java.util.Optional;
import java.util.function.Function;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.RaceCode;
import tsume.engine.store.Store;
import tsume.web.Host;

/** The commands of the Shisen-Sho game page. */
@Commands("shisen")
public final class GameScreen {
    record Tap(Cell cell) {}

    record Act(Action action) {}

    record Light(boolean on) {}

    record Asked(String question) {}

    record Clock(double clockMillis, boolean over, Optional<Integer> ghostTilesLeft) {}

    record RestartCost(boolean losesTheDay) {}

    private final Host host;
    private final CurrentGame current;
    private boolean lightOn;

    public GameScreen(Host host, Store store) {
        this.host = host;
        current = new CurrentGame(host, store);
    }

    public GameView open(Params address) {
        return present(current.open(address));
    }

    public GameView start(Params address) {
        return present(current.start(address));
    }

    public GameView next() {
        return present(current.next());
    }

    public GameView restart() {
        return present(current.restart());
    }

    public RestartCost restartCost() {
        return new RestartCost(current.get().restartLosesTheDay());
    }

    public GameView show() {
        return present(current.get());
    }

    /** Also saves the game, or ends it if its countdown has run out. */
    public Clock tick() {
        OpenGame shown = current.get();
        shown.keep();
        Game game = shown.game();
        double now = host.ticks();
        return new Clock(game.clockMillis(now), game.isOver(), shown.rival().map(ghost -> ghost.tilesLeft(game, now)));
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
        current.get().pause();
        return show();
    }

    public GameView suspend() {
        current.get().suspend();
        return show();
    }

    public GameView resume() {
        current.get().resume();
        return show();
    }

    public GameView giveUp() {
        current.get().giveUp();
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
        OpenGame shown = current.get();
        return Transcript.of(shown.setup(), shown.game());
    }

    public Challenge challenge() {
        OpenGame shown = current.get();
        return new Challenge(RaceCode.of(shown.setup(), shown.game()));
    }

    private GameView present(OpenGame shown) {
        return view(shown, Event.Plain.IGNORED, shown.game().board());
    }

    private GameView play(Function<OpenGame, Event> action) {
        OpenGame shown = current.get();
        Board before = shown.game().board();
        return view(shown, action.apply(shown), before);
    }

    private GameView view(OpenGame shown, Event event, Board before) {
        GameEvent told = GameEvent.of(event, before, shown.game().board());
        return GameView.of(shown, host.ticks(), shown.coaching().question(lightOn), told);
    }
}
