package tsume.web.twist;

import static tsume.web.twist.Lists.map;

import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.web.twist.KeyBindings.Control;

/** Reads and changes the setting that holds a puzzle's keys. */
@Commands(value = "twist-keys", module = "twist")
public final class KeysScreen {
    /** Gives the key with this {@code code} to a {@code move} or a {@code control}, if one is named. */
    record Rebinding(String stored, Optional<String> move, Optional<Control> control, String code) {}

    /** Keys that are named after moves go {@code byLetter}, and others by their place on the keyboard. */
    record Keys(boolean accepted, String stored, boolean byLetter, List<MoveKey> turns, List<ControlKey> controls) {}

    record MoveKey(String move, Optional<String> code) {}

    record ControlKey(Control control, Optional<String> code) {}

    private final OpenPuzzle open;

    public KeysScreen(OpenPuzzle open) {
        this.open = open;
    }

    public Keys bind(Rebinding change) {
        KeyBindings keys = new KeyBindings(open.distances(), change.stored());
        boolean accepted = change.control().isPresent()
                ? keys.bind(change.control().get(), change.code())
                : keys.bind(change.move().orElse(""), change.code());
        List<MoveKey> turns = map(keys.turns(), move -> new MoveKey(move, bound(keys.codeOf(move))));
        List<ControlKey> controls =
                map(List.of(Control.values()), control -> new ControlKey(control, bound(keys.codeOf(control))));
        return new Keys(accepted, keys.toString(), open.puzzle().extras().keys().isEmpty(), turns, controls);
    }

    private static Optional<String> bound(String code) {
        return code.equals(KeyBindings.NO_KEY) ? Optional.empty() : Optional.of(code);
    }
}
