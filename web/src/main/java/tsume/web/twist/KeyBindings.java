package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

/**
 * Which key does what. An action is a place in one list: the {@link #turns} in order, then the {@link Control}s. The
 * browser's key codes are stored in that order.
 */
final class KeyBindings {
    /** The second key stands in where a move is named after the first. */
    enum Control {
        NEXT("KeyN", "Period"),
        AGAIN("KeyA", "Comma"),
        UNDO("KeyZ", "Minus"),
        GIVE_UP("Backspace", "Delete");

        private final String usual;
        private final String spare;

        Control(String usual, String spare) {
            this.usual = usual;
            this.spare = spare;
        }
    }

    /** In place of a code, since a puzzle may have more turns than a keyboard has keys. */
    private static final String NO_KEY = "-";

    private static final String SHIFT = "Shift+";
    private static final String KEYS = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM";

    /** How the codes start of the keys that move about a page and press its buttons, which must stay free. */
    private static final List<String> RESERVED =
            Text.words("Unidentified Tab Escape Space Enter NumpadEnter CapsLock Shift Control Alt Meta");

    private static final int LONGEST_CODE = 30;

    private final List<String> turns = new ArrayList<>();
    private final List<String> codes = new ArrayList<>();

    /** Stored text that does not fit the puzzle, or gives a key twice, stands for the defaults. */
    KeyBindings(Distances table, String stored) {
        setDefaults(table);
        List<String> read = Text.words(stored);
        boolean whole = read.size() == codes.size();
        for (int i = 0; whole && i < read.size(); i++) {
            whole = read.get(i).equals(NO_KEY) || (isFree(read.get(i)) && read.indexOf(read.get(i)) == i);
        }
        if (whole) {
            codes.clear();
            codes.addAll(read);
        }
    }

    List<String> turns() {
        return turns;
    }

    Optional<String> codeOf(int action) {
        return Optional.of(codes.get(action)).filter(code -> !code.equals(NO_KEY));
    }

    @Override
    public String toString() {
        return Text.join(" ", codes);
    }

    /** An action that had the key gets this one's old key. False if the key is refused. */
    boolean bind(int action, String code) {
        if (action >= codes.size() || !isFree(code)) {
            return false;
        }
        if (codes.contains(code)) {
            codes.set(codes.indexOf(code), codes.get(action));
        }
        codes.set(action, code);
        return true;
    }

    /** The puzzle's own keys come first, then those that spell a move's name, the controls', and last any that are left. */
    private void setDefaults(Distances table) {
        List<String> names = map(table.turns(), Turn::toString);
        for (Extras.TurnKey key : table.puzzle().extras().keys()) {
            if (names.remove(key.turn())) {
                turns.add(key.turn());
                codes.add(keyCode(key.key()));
            }
        }
        for (String name : names) {
            turns.add(name);
            codes.add(firstUnused(name.length() == 1 ? name : ""));
        }
        for (Control control : Control.values()) {
            codes.add(codes.contains(control.usual) ? control.spare : control.usual);
        }
        for (String name : names) {
            int action = turns.indexOf(name);
            if (codes.get(action).equals(NO_KEY)) {
                // Clockwise turns are listed first, so the one that this reverses has its key by now.
                int reversed = name.endsWith("'") ? turns.indexOf(name.substring(0, name.length() - 1)) : -1;
                boolean shifts = reversed >= 0 && !codes.get(reversed).equals(NO_KEY);
                codes.set(action, shifts ? SHIFT + codes.get(reversed) : firstUnused(KEYS));
            }
        }
    }

    private String firstUnused(String keys) {
        for (int i = 0; i < keys.length(); i++) {
            char typed = keys.charAt(i);
            char key = typed >= 'a' && typed <= 'z' ? (char) (typed - 'a' + 'A') : typed;
            if (KEYS.indexOf(key) >= 0 && !codes.contains(keyCode(key))) {
                return keyCode(key);
            }
        }
        return NO_KEY;
    }

    private static String keyCode(char key) {
        return (key <= '9' ? "Digit" : "Key") + key;
    }

    private static boolean isFree(String chord) {
        String code = chord.startsWith(SHIFT) ? chord.substring(SHIFT.length()) : chord;
        boolean free = code.length() <= LONGEST_CODE && Text.words(code).equals(List.of(code)) && !code.equals(NO_KEY);
        for (String start : RESERVED) {
            free &= !code.startsWith(start);
        }
        return free;
    }
}
