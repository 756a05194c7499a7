package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.Text;

/** Something that a player does to a game. Its {@code toString} is the notation that {@link #parse} reads. */
public sealed interface Action permits Move, Action.Aid, Action.Advice {
    /** A hint whose pair the coach chose, written {@code hint:A1-D1}. */
    record Advice(Move move) implements Action {
        private static final String PREFIX = "hint:";

        @Override
        public String toString() {
            return PREFIX + move;
        }
    }

    enum Aid implements Action {
        HINT,
        SHUFFLE,
        UNDO,
        REDO;

        @Override
        public String toString() {
            return Text.keyword(this);
        }
    }

    /** Reads actions that spaces set apart. */
    static List<Action> parseAll(String text) {
        List<Action> actions = new ArrayList<>();
        Text.words(text).forEach(word -> actions.add(parse(word)));
        return actions;
    }

    static Action parse(String text) {
        if (text.startsWith(Advice.PREFIX)) {
            return new Advice(Move.parse(text.substring(Advice.PREFIX.length())));
        }
        return Text.split(Text.plain(text).trim(), Move.BETWEEN_CELLS).size() > 1
                ? Move.parse(text)
                : Text.choice(text, Aid.values());
    }
}
