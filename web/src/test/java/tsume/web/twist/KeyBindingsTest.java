package tsume.web.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyBindingsTest {
    private static final String STORED = "KeyQ KeyW KeyO KeyP KeyA KeyS KeyL Semicolon ArrowRight KeyR KeyZ Delete";

    @Test
    void theStoredFormReadsTheSameInEveryRelease() {
        KeyBindings keys = KeyBindings.read(STORED);
        assertThat(Stream.of("NW'", "NW", "NE'", "NE", "SW'", "SW", "SE'", "SE", "next", "again", "undo", "give-up")
                        .map(keys::codeOf))
                .containsExactly(STORED.split(" "));
    }

    @Test
    void aTakenKeyIsSwapped() {
        KeyBindings keys = KeyBindings.read(STORED);
        assertThat(keys.bind("next", "KeyQ")).isTrue();
        assertThat(List.of(keys.codeOf("next"), keys.codeOf("NW'"))).containsExactly("KeyQ", "ArrowRight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Tab", "Space", "NumpadEnter", "ShiftLeft"})
    void aKeyThatWorksThePageIsNeitherBoundNorRead(String code) {
        assertThat(KeyBindings.read(STORED).bind("next", code)).isFalse();
        assertThat(KeyBindings.read(STORED.replace("KeyQ", code)).codeOf("NW'")).isEqualTo("KeyE");
    }
}
