package tsume.web.shisen;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Day;
import tsume.engine.Params;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Category;
import tsume.engine.shisen.game.Ghost;
import tsume.engine.shisen.game.Records;
import tsume.engine.shisen.game.SavedGame;
import tsume.engine.shisen.game.SavedGames;
import tsume.engine.shisen.game.Setup;
import tsume.engine.store.Store;
import tsume.web.Host;

/** Decides which game is on screen. The one that leaves is saved, with its clock stopped. */
final class CurrentGame {
    private final Host host;
    private final Store store;
    private final SavedGames savedGames;
    private @Nullable OpenGame openGame;

    CurrentGame(Host host, Store store) {
        this.host = host;
        this.store = store;
        savedGames = new SavedGames(store);
    }

    /** The game on screen, with whatever another tab has played of it. */
    OpenGame get() {
        openGame = Objects.requireNonNull(openGame, "No game is open").follow();
        return openGame;
    }

    /** An address that names a game opens it as it was left. A bare one offers the last unfinished game, paused. */
    OpenGame open(Params address) {
        if (openGame != null) {
            get();
        }
        if (address.has("try")) {
            return tryOut(parse(address), Move.parse(address.get("try")));
        }
        if (address.has("race")) {
            Setup setup = parse(address);
            return race(inItsDay(setup), Ghost.of(setup, address.get("race")));
        }
        if (Setup.isNamedBy(address)) {
            return named(parse(address), address.isOn("play"));
        }
        List<SavedGame> unfinished = savedGames.unfinished();
        if (unfinished.isEmpty()) {
            return begin(Records.in(store).lastCategory().orElse(Category.EASY).game(host.random()));
        }
        OpenGame offered = layOut(unfinished.get(0));
        offered.pause();
        return offered;
    }

    /** Deals the game that an address would name, beside the one on screen. */
    OpenGame start(Params address) {
        get();
        return begin(parse(address));
    }

    OpenGame next() {
        return begin(get().setup().next(host.random()));
    }

    /** Starts over, against the same ghost. A category's game becomes a second, in practice, which may be under way. */
    OpenGame restart() {
        OpenGame shown = get();
        Setup again = shown.setup().again();
        Optional<SavedGame> underWay =
                savedGames.stored(again).filter(saved -> !saved.isFinished() && !again.equals(shown.setup()));
        OpenGame restarted = underWay.map(this::layOut).orElseGet(() -> deal(again));
        shown.rival().ifPresent(restarted::race);
        restarted.resume();
        return restarted;
    }

    /** With {@code toPlay}, a game that has ended gives way to a new one. */
    private OpenGame named(Setup setup, boolean toPlay) {
        Optional<SavedGame> found = savedGames
                .find(setup)
                .or(() -> setup.isAfter(today()) ? savedGames.find(setup.asPractice()) : Optional.empty())
                .filter(saved -> !(toPlay && saved.isFinished()));
        OpenGame opened = found.map(this::layOut).orElseGet(() -> deal(setup));
        if (found.isEmpty() && setup.mode().limitSeconds() > 0) {
            opened.pause();
        }
        opened.resumeAsLeft();
        return opened;
    }

    /** A new race waits for the player. On a board that they have finished, it is a second go like any other. */
    private OpenGame race(Setup setup, Ghost ghost) {
        Optional<SavedGame> found = savedGames.find(setup);
        if (found.flatMap(SavedGame::rival).equals(Optional.of(ghost))) {
            return named(setup, false);
        }
        if (found.filter(SavedGame::isFinished).isPresent() && !setup.again().equals(setup)) {
            return race(setup.again(), ghost);
        }
        OpenGame racing =
                found.filter(saved -> !saved.isFinished()).map(this::layOut).orElseGet(() -> deal(setup));
        racing.race(ghost);
        return racing;
    }

    /** Practises a position of a review from its start, whatever came of an earlier try, with its winning pair shown. */
    private OpenGame tryOut(Setup setup, Move winning) {
        OpenGame fresh = begin(setup.asPractice());
        fresh.perform(new Action.Advice(winning));
        return fresh;
    }

    private OpenGame begin(Setup setup) {
        OpenGame fresh = deal(setup);
        fresh.resume();
        return fresh;
    }

    private OpenGame deal(Setup setup) {
        return replaceWith(savedGames.deal(inItsDay(setup), host.now()));
    }

    /** The game on screen is kept if it is the one asked for, since it may know more than its save does. */
    private OpenGame layOut(SavedGame saved) {
        return openGame != null && openGame.id().equals(saved.id()) && !saved.isFinished()
                ? openGame
                : replaceWith(saved);
    }

    private OpenGame replaceWith(SavedGame saved) {
        if (openGame != null) {
            openGame.suspend();
        }
        openGame = new OpenGame(host, store, saved);
        return openGame;
    }

    /** The daily of a day that has not come can only be practised. */
    private Setup inItsDay(Setup setup) {
        return setup.isAfter(today()) ? setup.asPractice() : setup;
    }

    private Setup parse(Params address) {
        return Setup.parse(address, today(), host.random());
    }

    private Day today() {
        return Day.inKorea(host.now());
    }
}
