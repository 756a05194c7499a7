package tsume.web.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.codegen.Commands;
import tsume.web.twist.KeyBindings.Control;

/** Reads and changes the setting that holds a puzzle's keys. */
@Commands(value = "twist-keys", module = "twist")
public final class KeysScreen {
    /** Gives the key with this {@code code} to the {@code action} at that place in the list, if one is named. */
    record Rebinding(String stored, Optional<Integer> action, String code) {}

    /** Keys that are named after moves go {@code byLetter}, and others by their place on the keyboard. */
    record Keys(boolean accepted, String stored, boolean byLetter, List<Key> actions) {}

    /** For a {@code move} or a {@code control}. */
    record Key(Optional<String> move, Optional<Control> control, Optional<String> code) {}

    private final OpenPuzzle open;

    public KeysScreen(OpenPuzzle open) {
        this.open = open;
    }

    public Keys bind(Rebinding change) {
        KeyBindings keys = new KeyBindings(open.distances(), change.stored());
        boolean accepted =
                change.action().isPresent() && keys.bind(change.action().get(), change.code());
        List<Key> actions = new ArrayList<>();
        for (String move : keys.turns()) {
            actions.add(new Key(Optional.of(move), Optional.empty(), keys.codeOf(actions.size())));
        }
        for (Control control : Control.values()) {
            actions.add(new Key(Optional.empty(), Optional.of(control), keys.codeOf(actions.size())));
        }
        return new Keys(accepted, keys.toString(), open.puzzle().extras().keys().isEmpty(), actions);
    }
}
