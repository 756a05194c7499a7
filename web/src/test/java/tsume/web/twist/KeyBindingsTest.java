package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.table.Distances;
import tsume.web.twist.KeyBindings.Control;

class KeyBindingsTest {
    private static final String STORED = "KeyQ KeyW KeyO KeyP KeyA KeyS KeyL Semicolon ArrowRight KeyR KeyZ Delete";

    @Test
    void theStoredFormReadsTheSameInEveryRelease() {
        KeyBindings keys = new KeyBindings(Runner.UTSURO.distances(), STORED);
        assertThat(Stream.concat(
                        Stream.of("NW'", "NW", "NE'", "NE", "SW'", "SW", "SE'", "SE")
                                .map(keys::codeOf),
                        Stream.of(Control.NEXT, Control.AGAIN, Control.UNDO, Control.GIVE_UP)
                                .map(keys::codeOf)))
                .containsExactly(STORED.split(" "));
    }

    @Test
    void aTakenKeyIsSwapped() {
        KeyBindings keys = new KeyBindings(Runner.UTSURO.distances(), STORED);
        assertThat(keys.bind(Control.NEXT, "KeyQ")).isTrue();
        assertThat(List.of(keys.codeOf(Control.NEXT), keys.codeOf("NW'"))).containsExactly("KeyQ", "ArrowRight");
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
        assertThat(keys.codeOf("M39_")).isEqualTo(KeyBindings.NO_KEY);
        assertThat(keys.bind("M39_", "Slash")).isTrue();
        assertThat(new KeyBindings(table, keys.toString()).codeOf("M39_")).isEqualTo("Slash");
        assertThat(List.of(keys.toString().split(" ")))
                .filteredOn(code -> !code.equals(KeyBindings.NO_KEY))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Tab", "Space", "NumpadEnter", "ShiftLeft", "Shift+ShiftLeft", "Shift+Tab"})
    void aKeyThatWorksThePageIsNeitherBoundNorRead(String code) {
        assertThat(new KeyBindings(Runner.UTSURO.distances(), STORED).bind(Control.NEXT, code))
                .isFalse();
        assertThat(new KeyBindings(Runner.UTSURO.distances(), STORED.replace("KeyQ", code)).codeOf("NW'"))
                .isEqualTo("KeyE");
    }
}
