package tsume.web.shisen;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.Text;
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

    public GameScreen(Host host, Store store) {
        this.host = host;
        this.store = store;
        savedGames = new SavedGames(store);
    }

    @Override
    public Json handle(String command, Params params) {
        return switch (command) {
            case "open" -> show(open(params));
            case "new" -> show(replaceWith(parse(params)));
            case "next" -> show(replaceWith(table().setup().next(host.random())));
            case "restart" -> show(replaceWith(table().setup().again()));
            case "resume" -> show(table().resume());
            case "pause" -> {
                table().pause();
                yield show(table());
            }
            case "tick" -> {
                table().keep();
                yield new Json().put("clockMillis", table().game().clockMillis(host.ticks()));
            }
            case "transcript" ->
                new Json()
                        .put("query", table().setup().query())
                        .put("start", table().game().start())
                        .put("actions", Text.join(" ", table().game().actions()));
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
            case "verdict" -> isCurrent(params) ? takeVerdict(params) : Plain.IGNORED;
            case "rewind" -> isCurrent(params) ? rewind(params) : Plain.IGNORED;
            default -> throw Screen.unknown(command);
        };
    }

    /** An address that names a game goes straight into it. A bare one offers the last game, paused. */
    private Table open(Params params) {
        if (table != null) {
            table.pause();
        }
        if (Setup.isNamedBy(params)) {
            return resumeOrDeal(parse(params));
        }
        Optional<SavedGame> latest = savedGames.latest();
        if (latest.isPresent()) {
            return Table.restore(host, store, latest.get());
        }
        Preset preset = Records.in(store).lastPreset().orElse(Preset.EASY);
        return Table.deal(host, store, Setup.standard(preset, host.random()));
    }

    private Table resumeOrDeal(Setup setup) {
        Optional<SavedGame> saved = savedGames.find(setup);
        return saved.isPresent() ? Table.restore(host, store, saved.get()).resume() : Table.deal(host, store, setup);
    }

    /** Gives the present game up. A daily stays saved, since there is only one a day. */
    private Table replaceWith(Setup setup) {
        Table old = table();
        old.pause();
        Table fresh = Table.deal(host, store, setup);
        if (!old.setup().equals(setup) && old.setup().day().isEmpty()) {
            savedGames.discard(old.setup());
        }
        return fresh;
    }

    /** The coach answers later, by when the player may have moved on. */
    private boolean isCurrent(Params answer) {
        return answer.get("position").equals(table().game().board().toString());
    }

    private Event takeVerdict(Params verdict) {
        Outlook outlook = Text.choice(verdict.get("outlook"), Outlook.values());
        table().judge(outlook);
        if (!verdict.isOn("hint")) {
            return Plain.IGNORED;
        }
        return switch (outlook) {
            case WINNABLE -> table().perform(new Action.Advice(Move.parse(verdict.get("move"))));
            case LOST -> Plain.NO_WAY_TO_WIN;
            case UNDECIDED -> table().perform(Action.Aid.HINT);
        };
    }

    private Event rewind(Params review) {
        return review.has("undos") ? table().rewind(Text.digits(review.get("undos"))) : Plain.NO_WAY_TO_WIN;
    }

    private Json show(Table shown) {
        table = shown;
        return view(Plain.IGNORED, shown.game().board());
    }

    private Json view(Event event, Board before) {
        return GameView.of(table(), host.ticks())
                .put("event", EventView.of(event, before, table().game().board()));
    }

    private Setup parse(Params params) {
        return Setup.parse(params, Day.inKorea(host.now()), host.random());
    }

    private Table table() {
        return Objects.requireNonNull(table, "No game is open");
    }
}
