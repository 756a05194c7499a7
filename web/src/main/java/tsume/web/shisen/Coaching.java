package tsume.web.shisen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Gravity;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Event.Plain;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.Rules;
import tsume.web.Json;

/** Decides what a game asks of {@link CoachScreen}, and what follows from each answer or from the lack of one. */
final class Coaching {
    private enum Request {
        HINT,
        REWIND
    }

    private final Table table;
    /** The board that the fields below are about. */
    private @Nullable Board board;

    private @Nullable Request request;
    private @Nullable Outlook outlook;
    private @Nullable Move winningMove;
    /** Changes whenever an answer that is on its way stops being wanted. */
    private int questionNumber;

    Coaching(Table table) {
        this.table = table;
    }

    /** What the review and the way back are worked out from. */
    static Json transcript(Table table) {
        return new Json()
                .put("query", table.setup().query())
                .put("start", table.game().start())
                .put("actions", Text.join(" ", table.game().actions()));
    }

    /** The command for the coach that is waiting to be asked. {@code lit} is whether the winnable light is on. */
    Optional<Json> question(boolean lit) {
        forgetEarlierBoard();
        Rules rules = table.setup().rules();
        boolean watched = rules.suddenDeath() || (rules.practice() && lit);
        if (table.game().isOver() || (request == null && (!watched || outlook != null))) {
            return Optional.empty();
        }
        Json params = request == Request.REWIND
                ? transcript(table)
                : new Json().put("position", board).put("gravity", rules.gravity() == Gravity.ON);
        return Optional.of(new Json()
                .put("id", questionId())
                .put("command", request == Request.REWIND ? "rewind" : "judge")
                .put("params", params)
                .put("awaited", request != null));
    }

    /** Empty until the present board has been judged. */
    Optional<Outlook> outlook() {
        forgetEarlierBoard();
        return Optional.ofNullable(outlook);
    }

    /** In practice a hint keeps the board winnable, so it may have to wait for the coach. */
    Event hint() {
        forgetEarlierBoard();
        Game game = table.game();
        if (!table.setup().rules().practice()
                || game.status() != Game.Status.PLAYING
                || game.hint().isPresent()) {
            return table.perform(Action.Aid.HINT);
        }
        if (winningMove != null || outlook == Outlook.LOST) {
            return judgedHint();
        }
        return ask(Request.HINT);
    }

    Event rewind() {
        forgetEarlierBoard();
        return table.game().canUndo() ? ask(Request.REWIND) : Plain.IGNORED;
    }

    /** Has the present board judged once more. */
    Event retry() {
        outlook = null;
        return Plain.IGNORED;
    }

    /** Takes the coach's reply with the {@code question} that it is to. One with no outlook means that it did not run. */
    Event answer(Params reply) {
        forgetEarlierBoard();
        if (!reply.get("question").equals(questionId())) {
            return Plain.IGNORED;
        }
        Outlook found = reply.has("outlook") ? Text.choice(reply.get("outlook"), Outlook.values()) : Outlook.FAILED;
        Request answered = request;
        request = null;
        questionNumber++;
        if (answered == Request.REWIND) {
            return windBack(found, Text.digits(reply.get("undos")));
        }
        outlook = found;
        winningMove = reply.get("move").isEmpty() ? null : Move.parse(reply.get("move"));
        if (found == Outlook.LOST) {
            table.provedLost();
        }
        return answered == Request.HINT ? judgedHint() : Plain.IGNORED;
    }

    private Event ask(Request wanted) {
        if (request != wanted && (wanted == Request.REWIND || request == Request.REWIND)) {
            questionNumber++;
        }
        request = wanted;
        return Plain.IGNORED;
    }

    private Event judgedHint() {
        if (outlook == Outlook.LOST) {
            return Plain.NO_WAY_TO_WIN;
        }
        return table.perform(winningMove == null ? Action.Aid.HINT : new Action.Advice(winningMove));
    }

    private Event windBack(Outlook found, int undos) {
        return switch (found) {
            case LOST -> Plain.NO_WAY_TO_WIN;
            case UNDECIDED -> Plain.COACH_OUT_OF_TIME;
            case FAILED -> Plain.COACH_FAILED;
            case WINNABLE -> {
                Event event = table.rewind(undos);
                forgetEarlierBoard();
                outlook = Outlook.WINNABLE;
                yield event;
            }
        };
    }

    private void forgetEarlierBoard() {
        if (!table.game().board().equals(board)) {
            board = table.game().board();
            request = null;
            outlook = null;
            winningMove = null;
            questionNumber++;
        }
    }

    /** Holds the game's start and board too, since another table counts from the same number. */
    private String questionId() {
        return (long) table.id().startedAt() + "/" + table.game().board().hashCode() + "/" + questionNumber;
    }
}
