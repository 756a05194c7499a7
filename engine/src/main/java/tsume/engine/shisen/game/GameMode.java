package tsume.engine.shisen.game;

import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.shisen.Dealer;

/** What help a player has and what ends the game, whatever the board's rules. */
public sealed interface GameMode {
    record Standard(Dealer dealer) implements GameMode {
        @Override
        public String query() {
            return dealer == Dealer.SPREAD ? "" : "&dealer=" + Text.keyword(dealer);
        }
    }

    record Practice(Dealer dealer) implements GameMode {
        @Override
        public int hintSeconds() {
            return 0;
        }

        @Override
        public String query() {
            return new Standard(dealer).query() + "&practice=1";
        }
    }

    /** Played sudden-death, with no hint or shuffle. */
    record Trap(int grade) implements GameMode {
        @Override
        public String query() {
            return "&trap=" + grade;
        }
    }

    /** A level of the campaign. Its {@code limitSeconds} is 0 if it has no countdown. */
    record Level(int number, int parSeconds, int limitSeconds) implements GameMode {
        private static final int MOST = 9_999;

        static Level of(Params params) {
            return new Level(
                    Text.number(params.get("level"), 1, MOST),
                    Text.number(params.get("par"), 1, MOST),
                    Text.number(params.get("limit", "0"), 0, MOST));
        }

        /** Less than the standard game's, since many levels take under a minute. */
        @Override
        public int hintSeconds() {
            return 5;
        }

        @Override
        public String query() {
            return "&level=" + number + "&par=" + parSeconds + (limitSeconds == 0 ? "" : "&limit=" + limitSeconds);
        }
    }

    static GameMode standard() {
        return new Standard(Dealer.SPREAD);
    }

    static GameMode practice() {
        return new Practice(Dealer.SPREAD);
    }

    /** Its part of {@link Setup#query}. */
    String query();

    /** Deals the shuffles. */
    default Dealer dealer() {
        return Dealer.SPREAD;
    }

    default int hintSeconds() {
        return Game.HINT_SECONDS;
    }

    /** The length of the countdown, or 0 for none. */
    default int limitSeconds() {
        return 0;
    }

    /** Whether there are undo and redo, the coach's help, and any number of hints and shuffles. */
    default boolean coached() {
        return this instanceof Practice || this instanceof Level;
    }

    default boolean suddenDeath() {
        return this instanceof Trap;
    }
}
