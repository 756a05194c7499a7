package tsume.web.twist;

import java.util.List;
import tsume.engine.Text;

/** Which physical key does what. It is stored as the browser's key codes, in the order of {@link #ACTIONS}. */
final class KeyBindings {
    static final List<String> ACTIONS = Text.words("NW' NW NE' NE SW' SW SE' SE next again undo give-up");

    /** The turns lie under two hands as they do on the board. */
    private static final String DEFAULTS = "KeyE KeyR KeyU KeyI KeyD KeyF KeyJ KeyK KeyN KeyA KeyZ Backspace";

    /** How the codes start of the keys that move about a page and press its buttons, which must stay free. */
    private static final List<String> RESERVED =
            Text.words("Unidentified Tab Escape Space Enter NumpadEnter CapsLock Shift Control Alt Meta");

    private static final int LONGEST_CODE = 30;

    private final List<String> codes;

    private KeyBindings(List<String> codes) {
        this.codes = codes;
    }

    /** Text that does not give every action a key of its own stands for the defaults. */
    static KeyBindings read(String stored) {
        List<String> codes = Text.words(stored);
        boolean whole = codes.size() == ACTIONS.size();
        for (int i = 0; whole && i < codes.size(); i++) {
            whole = isFree(codes.get(i)) && codes.indexOf(codes.get(i)) == i;
        }
        return new KeyBindings(whole ? codes : Text.words(DEFAULTS));
    }

    String codeOf(String action) {
        return codes.get(ACTIONS.indexOf(action));
    }

    /** An action that had the key gets this one's old key, so that none is left without. False if it is refused. */
    boolean bind(String action, String code) {
        if (!ACTIONS.contains(action) || !isFree(code)) {
            return false;
        }
        if (codes.contains(code)) {
            codes.set(codes.indexOf(code), codeOf(action));
        }
        codes.set(ACTIONS.indexOf(action), code);
        return true;
    }

    @Override
    public String toString() {
        return Text.join(" ", codes);
    }

    private static boolean isFree(String code) {
        boolean free = code.length() <= LONGEST_CODE && Text.words(code).equals(List.of(code));
        for (String start : RESERVED) {
            free &= !code.startsWith(start);
        }
        return free;
    }
}
