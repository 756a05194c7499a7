package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;

/**
 * A won game as a link carries it: a checksum, then for each action the time since the last and its place among those
 * that were open. Shared links depend on every number here, and on the order of {@link Board#moves}.
 */
public final class RaceCode {
    private record Choice(int index, int among) {}

    /** Scores round at half a second, so these coarse times give the same score as the exact ones. */
    private static final int TICK_MILLIS = 500;
    /** A gap is written in this base, and each digit also says whether another follows. */
    private static final int GAP_BASE = 10;

    /** These follow the legal moves as one last choice. After them come the coach's hints, one for each move. */
    private static final List<Action> AIDS =
            List.of(Action.Aid.HINT, Action.Aid.SHUFFLE, Action.Aid.UNDO, Action.Aid.REDO);

    /** Twice what the largest board needs. It bounds the work of reading a link. */
    private static final int LONGEST = 1_000;

    private RaceCode() {}

    /** Whether the game was won, outside practice, and has all its times. */
    public static boolean isRaceable(Setup setup, Game game) {
        return game.status() == Game.Status.WON
                && !(setup.mode() instanceof GameMode.Practice)
                && game.log().isWhole();
    }

    /** Empty unless the game {@link #isRaceable} and its code fits a link. */
    public static Optional<String> of(Setup setup, Game game) {
        if (!isRaceable(setup, game)) {
            return Optional.empty();
        }
        return Optional.of(write(setup, game.log())).filter(code -> code.length() <= LONGEST);
    }

    /** Plays the code's game under the setup's own limits, and refuses it unless it wins. */
    static Ghost read(Setup setup, String code) {
        Setup raced = setup.inEarnest();
        Game game = new Game(raced.deal(), raced.mode(), 0);
        try {
            Digits digits = Digits.parse(Text.limited(code, LONGEST));
            // The checksum is held against the code that the replayed game writes.
            digits.pop(Digits.LARGEST_RADIX);
            List<Ghost.Split> splits = new ArrayList<>(List.of(Ghost.Split.of(game, 0)));
            for (double now = 0; !game.isOver(); ) {
                now += readGap(digits) * TICK_MILLIS;
                game.replay(readAction(digits, game.board().moves()), now);
                splits.add(Ghost.Split.of(game, now));
            }
            if (of(raced, game).equals(Optional.of(code)) && game.clockMillis(0) <= ActionLog.LATEST) {
                return new Ghost(code, splits, game.score(0));
            }
        } catch (IllegalArgumentException impossible) {
            throw new BadInput(Problem.DAMAGED_RACE);
        }
        throw new BadInput(Problem.DAMAGED_RACE);
    }

    private static String write(Setup setup, ActionLog log) {
        Game game = new Game(setup.deal(), setup.mode(), 0);
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < log.actions().size(); i++) {
            writeGap(log.times().get(i + 1) / TICK_MILLIS - log.times().get(i) / TICK_MILLIS, choices);
            writeAction(log.actions().get(i), game.board().moves(), choices);
            game.replay(log.actions().get(i), 0);
        }
        Digits digits = new Digits();
        int checksum = setup.query().hashCode();
        for (int i = choices.size() - 1; i >= 0; i--) {
            digits.push(choices.get(i).index(), choices.get(i).among());
            checksum = (checksum ^ checksum >>> 15) * 0x01000193
                    + 2 * choices.get(i).index();
        }
        digits.push((checksum >>> 1) % Digits.LARGEST_RADIX, Digits.LARGEST_RADIX);
        return digits.toString();
    }

    private static void writeGap(int ticks, List<Choice> choices) {
        int rest = ticks;
        for (; rest >= GAP_BASE; rest /= GAP_BASE) {
            choices.add(new Choice(GAP_BASE + rest % GAP_BASE, 2 * GAP_BASE));
        }
        choices.add(new Choice(rest, 2 * GAP_BASE));
    }

    private static double readGap(Digits digits) {
        int digit = digits.pop(2 * GAP_BASE);
        return digit < GAP_BASE ? digit : digit - GAP_BASE + GAP_BASE * readGap(digits);
    }

    private static void writeAction(Action action, List<Move> moves, List<Choice> choices) {
        if (action instanceof Move move) {
            choices.add(new Choice(indexOf(move, moves), moves.size() + 1));
            return;
        }
        choices.add(new Choice(moves.size(), moves.size() + 1));
        int aid = action instanceof Action.Advice advice
                ? AIDS.size() + indexOf(advice.move(), moves)
                : AIDS.indexOf(action);
        choices.add(new Choice(aid, AIDS.size() + moves.size()));
    }

    private static Action readAction(Digits digits, List<Move> moves) {
        int move = digits.pop(moves.size() + 1);
        if (move < moves.size()) {
            return moves.get(move);
        }
        int aid = digits.pop(AIDS.size() + moves.size());
        return aid < AIDS.size() ? AIDS.get(aid) : new Action.Advice(moves.get(aid - AIDS.size()));
    }

    private static int indexOf(Move move, List<Move> moves) {
        return Math.max(
                moves.indexOf(move), moves.indexOf(new Move(/* first= */ move.second(), /* second= */ move.first())));
    }
}
