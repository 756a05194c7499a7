package tsume.web.shisen;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import tsume.codegen.Commands;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.game.GameMode;
import tsume.engine.shisen.game.LayoutCode;
import tsume.engine.shisen.game.Setup;
import tsume.engine.shisen.game.Source;
import tsume.engine.shisen.levels.Grader;
import tsume.engine.shisen.levels.Level;
import tsume.engine.shisen.levels.LevelFile;

/** The page on which players make a board of their own. It keeps no state, and runs in the coach's worker. */
@Commands(value = "maker", module = "coach")
public final class MakerScreen {
    record Counts(int tiles, int walls, int kinds) {}

    /** {@code query} opens the game. */
    record Dealt(BoardView board, String query, String levelFile) {}

    /** {@code wins} of the {@code games} of random play cleared the board with no shuffle. */
    record Graded(Outlook outlook, int wins, int games) {}

    private static final String FIRST_SIZE = "8x7";
    /** The face of every tile in a layout. */
    private static final int PLACE = 1;

    private static final double GRADE_MILLIS = 8_000;
    private static final int GAMES_AT_ONCE = 50;

    private final DoubleSupplier clockMillis;

    public MakerScreen(DoubleSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    public CanvasView read(Params address) {
        return CanvasView.of(drawing(address), Rules.ofPaths(address));
    }

    public Edit.Result edit(Params address, Edit edit) {
        Board after = edit.applyTo(drawing(address), PLACE).named().board();
        return new Edit.Result(LayoutCode.of(new Layout(after)), Optional.empty(), false);
    }

    /** Refuses a layout that cannot be dealt. That never depends on the seed. */
    public Counts check(Params address) {
        Board board = level(address, 0).board().board();
        return new Counts(board.tileCount(), board.walls().size(), board.highestFace());
    }

    public Dealt deal(Params address) {
        long seed = Rng.parseSeed(address.get("seed"));
        Level.Dealt level = level(address, seed);
        Setup game =
                new Setup(new Source.Shaped(level.layout(), level.kinds(), seed), level.rules(), GameMode.standard());
        return new Dealt(BoardView.of(game.deal()), game.query(), LevelFile.write(level));
    }

    /** As {@code shisen grade} does, but with fewer games if the device is too slow for all. */
    public Graded grade(Params address) {
        Board board = level(address, Rng.parseSeed(address.get("seed"))).board().board();
        Grader grader = new Grader(board, Grader.SEED);
        BooleanSupplier keepGoing = Deadline.after(GRADE_MILLIS, clockMillis);
        do {
            grader.playUpTo(grader.games() + GAMES_AT_ONCE);
        } while (grader.games() < Grader.GAMES && keepGoing.getAsBoolean());
        Outlook outlook = Outlook.of(grader.verdict(Deadline.after(GRADE_MILLIS, clockMillis)));
        return new Graded(outlook, grader.wins(), grader.games());
    }

    /** A game's link gives a plain rectangle as its {@code board}. */
    private static Layout layout(Params address) {
        String code = address.get("layout");
        return code.isEmpty() ? Layout.of(Size.parse(address.get("board", FIRST_SIZE))) : LayoutCode.parse(code);
    }

    private static Drawing drawing(Params address) {
        return new Drawing(NamedBoard.numbered(layout(address).blanks()), Legend.NUMBERED);
    }

    private static Level.Dealt level(Params address, long seed) {
        int kinds = address.has("kinds") ? Text.number(address.get("kinds"), 1, Board.MAX_KIND) : Layout.IN_FOURS;
        return new Level.Dealt("", layout(address), kinds, Rules.ofPaths(address), Dealer.SPREAD, seed);
    }
}
