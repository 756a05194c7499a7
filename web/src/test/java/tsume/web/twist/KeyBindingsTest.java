package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.table.Distances;

class KeyBindingsTest {
    private static final String STORED = "KeyQ KeyW KeyO KeyP KeyA KeyS KeyL Semicolon ArrowRight KeyR KeyZ Delete";
    private static final int NEXT = 8;

    @Test
    void theStoredFormReadsTheSameInEveryRelease() {
        List<KeysScreen.Key> keys = new KeysScreen(OpenPuzzle.usual())
                .bind(new KeysScreen.Rebinding(STORED, Optional.empty(), ""))
                .actions();
        assertThat(keys)
                .map(key ->
                        key.move().orElseGet(() -> key.control().orElseThrow().name()))
                .containsExactly("NW' NW NE' NE SW' SW SE' SE NEXT AGAIN UNDO GIVE_UP".split(" "));
        assertThat(keys).map(key -> key.code().orElseThrow()).containsExactly(STORED.split(" "));
    }

    @Test
    void aTakenKeyIsSwapped() {
        KeyBindings keys = new KeyBindings(Runner.UTSURO.distances(), STORED);
        assertThat(keys.bind(NEXT, "KeyQ")).isTrue();
        assertThat(keys.codeOf(NEXT)).contains("KeyQ");
        assertThat(keys.codeOf(0)).contains("ArrowRight");
    }

    @Test
    void aMoveHasTheKeyOfItsNameAndShiftReversesIt() {
        Distances table =
                new Distances(FlatFormat.parse("goal: 123/456\nA: A1 B1 B2 A2\nnext: B1 C1 C2 B2"), Metric.HALF);
        KeyBindings keys = new KeyBindings(table, "");
        assertThat(keys.turns()).containsExactly("A", "A2", "A'", "next", "next2", "next'");
        assertThat(keys).hasToString("KeyA Digit1 Shift+KeyA Digit2 Digit3 Shift+Digit2 KeyN Comma KeyZ Backspace");
    }

    @Test
    void turnsPastTheLastKeyHaveNoneUntilTheyAreGivenOne() {
        StringBuilder puzzle = new StringBuilder("goal: a..");
        for (int move = 0; move < 40; move++) {
            puzzle.append("\nM" + move + "_: A1 B1 C1");
        }
        Distances table = new Distances(FlatFormat.parse(puzzle.toString()), Metric.QUARTER);
        KeyBindings keys = new KeyBindings(table, "");
        int last = keys.turns().indexOf("M39_");
        assertThat(keys.codeOf(last)).isEmpty();
        assertThat(keys.bind(last, "Slash")).isTrue();
        assertThat(new KeyBindings(table, keys.toString()).codeOf(last)).contains("Slash");
        assertThat(List.of(keys.toString().split(" ")))
                .filteredOn(code -> !code.equals("-"))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Tab", "Space", "NumpadEnter", "ShiftLeft", "Shift+ShiftLeft", "Shift+Tab"})
    void aKeyThatWorksThePageIsNeitherBoundNorRead(String code) {
        assertThat(new KeyBindings(Runner.UTSURO.distances(), STORED).bind(NEXT, code))
                .isFalse();
        assertThat(new KeyBindings(Runner.UTSURO.distances(), STORED.replace("KeyQ", code)).codeOf(0))
                .contains("KeyE");
    }
}
