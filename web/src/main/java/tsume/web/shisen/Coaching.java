package tsume.web.shisen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.game.Event;
import tsume.engine.shisen.game.Game;
import tsume.engine.shisen.game.GameMode;

/** Decides what a game asks of {@link CoachScreen}, and what follows from each answer or from the lack of one. */
final class Coaching {
    private enum Request {
        HINT,
        REWIND
    }

    private final OpenGame openGame;
    /** The board that the fields below are about. */
    private @Nullable Board board;

    private @Nullable Request request;
    private @Nullable Outlook outlook;
    private @Nullable Move winningMove;
    /** Changes whenever an answer that is on its way stops being wanted. */
    private int questionNumber;

    Coaching(OpenGame openGame) {
        this.openGame = openGame;
    }

    /** The command for the coach that is waiting to be asked. {@code lit} is whether the winnable light is on. */
    Optional<Question> question(boolean lit) {
        forgetEarlierBoard();
        GameMode mode = openGame.setup().mode();
        boolean watched = mode.suddenDeath() || (mode.coached() && lit);
        if (openGame.game().isOver() || (request == null && (!watched || outlook != null))) {
            return Optional.empty();
        }
        Question.Position position =
                new Question.Position(openGame.game().board().query());
        return Optional.of(
                request == Request.REWIND
                        ? new Question.Rewind(questionId(), true, Transcript.of(openGame.setup(), openGame.game()))
                        : new Question.Judge(questionId(), request != null, position));
    }

    /** Empty until the present board has been judged. */
    Optional<Outlook> outlook() {
        forgetEarlierBoard();
        return Optional.ofNullable(outlook);
    }

    /** In practice and in levels a hint keeps the board winnable, so it may have to wait for the coach. */
    Event hint() {
        forgetEarlierBoard();
        Game game = openGame.game();
        if (!openGame.setup().mode().coached()
                || game.status() != Game.Status.PLAYING
                || game.hint().isPresent()) {
            return openGame.perform(Action.Aid.HINT);
        }
        if (winningMove != null || outlook == Outlook.LOST) {
            return judgedHint();
        }
        return ask(Request.HINT);
    }

    Event rewind() {
        forgetEarlierBoard();
        return openGame.game().canUndo() ? ask(Request.REWIND) : Event.Plain.IGNORED;
    }

    /** Has the present board judged once more. */
    Event retry() {
        outlook = null;
        return Event.Plain.IGNORED;
    }

    Event answer(String question, Answer reply) {
        forgetEarlierBoard();
        if (!question.equals(questionId())) {
            return Event.Plain.IGNORED;
        }
        Outlook found = reply.outlook();
        Request answered = request;
        request = null;
        questionNumber++;
        if (answered == Request.REWIND) {
            return windBack(found, reply.undos().orElse(0));
        }
        outlook = found;
        winningMove = reply.move().orElse(null);
        if (found == Outlook.LOST) {
            openGame.provedLost();
        }
        return answered == Request.HINT ? judgedHint() : Event.Plain.IGNORED;
    }

    private Event ask(Request wanted) {
        if (request != wanted && (wanted == Request.REWIND || request == Request.REWIND)) {
            questionNumber++;
        }
        request = wanted;
        return Event.Plain.IGNORED;
    }

    private Event judgedHint() {
        if (outlook == Outlook.LOST) {
            return Event.Plain.NO_WAY_TO_WIN;
        }
        return openGame.perform(winningMove == null ? Action.Aid.HINT : new Action.Advice(winningMove));
    }

    private Event windBack(Outlook found, int undos) {
        return switch (found) {
            case LOST -> Event.Plain.NO_WAY_TO_WIN;
            case UNDECIDED -> Event.Plain.COACH_OUT_OF_TIME;
            case FAILED -> Event.Plain.COACH_FAILED;
            case WINNABLE -> {
                Event event = openGame.rewind(undos);
                forgetEarlierBoard();
                outlook = Outlook.WINNABLE;
                yield event;
            }
        };
    }

    private void forgetEarlierBoard() {
        if (!openGame.game().board().equals(board)) {
            board = openGame.game().board();
            request = null;
            outlook = null;
            winningMove = null;
            questionNumber++;
        }
    }

    /** Holds the game's start and board too, since another open game counts from the same number. */
    private String questionId() {
        return (long) openGame.id().startedAt() + "/" + openGame.game().board().hashCode() + "/" + questionNumber;
    }
}
