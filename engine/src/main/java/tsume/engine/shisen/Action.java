package tsume.engine.shisen;

import tsume.engine.Text;

/** Something that a player does to a game. Its {@code toString} is the notation that {@link #parse} reads. */
public sealed interface Action permits Move, Action.Aid {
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

    static Action parse(String text) {
        return text.indexOf('-') >= 0 ? Move.parse(text) : Text.choice(text, Aid.values());
    }
}
