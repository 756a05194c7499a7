package tsume.web.shisen;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Event.Plain;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.store.Store;
import tsume.web.Host;
import tsume.web.Json;
import tsume.web.Screen;

/** The commands of the Shisen-Sho game page. */
public final class GameScreen implements Screen {
    private final Host host;
    private final Store store;
    private final SavedGames savedGames;
    private @Nullable Table table;
    private boolean lightOn;

    public GameScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
        savedGames = new SavedGames(store);
    }

    @Override
    public Json handle(String command, Params params) {
        if (table != null) {
            table = table.follow();
        }
        return switch (command) {
            case "open" -> show(open(params));
            case "new" -> show(deal(parse(params)));
            case "next" -> show(deal(table().setup().next(host.random())));
            case "restart" -> show(restart());
            case "restart-cost" -> new Json().put("losesTheDay", table().restartLosesTheDay());
            case "tick" -> {
                table().keep();
                yield new Json().put("clockMillis", table().game().clockMillis(host.ticks()));
            }
            case "transcript" -> Coaching.transcript(table());
            default -> {
                Board before = table().game().board();
                yield view(play(command, params), before);
            }
        };
    }

    private Event play(String command, Params params) {
        return switch (command) {
            case "tap" -> table().tap(Cell.parse(params.get("cell")));
            case "act" -> table().perform(Action.parse(params.get("action")));
            case "deselect" -> table().game().deselect();
            case "hint" -> table().coaching().hint();
            case "rewind" -> table().coaching().rewind();
            case "retry" -> table().coaching().retry();
            case "answer" -> table().coaching().answer(params);
            default -> {
                adjust(command, params);
                yield Plain.IGNORED;
            }
        };
    }

    private void adjust(String command, Params params) {
        switch (command) {
            case "resume" -> table().resume();
            case "pause" -> table().pause();
            case "suspend" -> table().suspend();
            case "light" -> lightOn = params.isOn("on");
            case "show" -> {}
            default -> throw Screen.unknown(command);
        }
    }

    /** An address that names a game opens it as it was left. A bare one offers the last unfinished game, paused. */
    private Table open(Params params) {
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
            Table opened = saved.isPresent() ? layOut(saved.get()) : deal(setup);
            opened.resumeAsLeft();
            return opened;
        }
        List<SavedGame> unfinished = savedGames.unfinished();
        if (unfinished.isEmpty()) {
            return deal(Setup.standard(Records.in(store).lastPreset().orElse(Preset.EASY), host.random()));
        }
        Table offered = layOut(unfinished.get(0));
        offered.pause();
        return offered;
    }

    /** Practises a position of a review from its start, whatever came of an earlier try, with its winning pair shown. */
    private Table tryOut(Setup setup, Move winning) {
        Table fresh = deal(setup.asPractice());
        fresh.perform(new Action.Advice(winning));
        return fresh;
    }

    /** Starts this game over. A preset becomes a second game, in practice, which may be under way already. */
    private Table restart() {
        Setup again = table().setup().again();
        Optional<SavedGame> underWay =
                savedGames.stored(again).filter(saved -> !saved.isFinished() && !again.equals(table().setup()));
        Table restarted = underWay.isPresent() ? layOut(underWay.get()) : deal(again);
        restarted.resume();
        return restarted;
    }

    private Table deal(Setup setup) {
        SavedGame dealt = savedGames.deal(setup.isAfter(today()) ? setup.asPractice() : setup, host.now());
        Table fresh = replaceTable(dealt);
        fresh.resume();
        return fresh;
    }

    /** The game on screen is kept if it is the one asked for, since it may know more than its save does. */
    private Table layOut(SavedGame saved) {
        return table != null && table.id().equals(saved.id()) && !saved.isFinished() ? table : replaceTable(saved);
    }

    private Table replaceTable(SavedGame saved) {
        if (table != null) {
            table.suspend();
        }
        return new Table(host, store, saved);
    }

    private Json show(Table shown) {
        table = shown;
        return view(Plain.IGNORED, shown.game().board());
    }

    private Json view(Event event, Board before) {
        return GameView.of(table(), host.ticks())
                .put("question", table().coaching().question(lightOn))
                .put("event", EventView.of(event, before, table().game().board()));
    }

    private Setup parse(Params params) {
        return Setup.parse(params, today(), host.random());
    }

    private Day today() {
        return Day.inKorea(host.now());
    }

    private Table table() {
        return Objects.requireNonNull(table, "No game is open");
    }
}
