package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Problem;

class NotationTest {
    @ParameterizedTest
    @CsvSource({"A1, 1, 1, A1", "z9, 26, 9, Z9", "aa10, 27, 10, AA10", "ＡＤ１６, 30, 16, AD16"})
    void cellsAreNamedAsInASpreadsheet(String text, int column, int row, String name) {
        assertThat(Cell.parse(text)).isEqualTo(new Cell(column, row)).hasToString(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A", "7", "A0", "1A", "AAA1", "A-1", "A99999999999"})
    void refusesWhatIsNoCell(String text) {
        assertRefused(() -> Cell.parse(text), Problem.BAD_CELL, text);
    }

    @Test
    void aSizeIsAPresetOrWidthByHeight() {
        assertThat(Size.parse("Hard")).isEqualTo(new Size(14, 8));
        assertThat(Size.parse("8 × 6").preset()).contains(Preset.EASY);
        assertRefused(() -> Size.parse("huge"), Problem.BAD_SIZE, "huge");
        assertRefused(() -> Size.parse("0x4"), Problem.SIZE_OUT_OF_RANGE, "0x4", "30x16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1-AD16", "hint", "shuffle", "undo", "redo"})
    void anActionReadsBackFromItsText(String text) {
        assertThat(Action.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a1-d1", "A1 D1", "A1, D1", "Ａ１－Ｄ１", "A1 – D1"})
    void oneMoveHasManySpellings(String text) {
        assertThat(Action.parse(text)).hasToString("A1-D1");
    }

    @Test
    void refusesWhatIsNoAction() {
        assertRefused(() -> Action.parse("A1-B1-C1"), Problem.BAD_MOVE, "A1-B1-C1");
        assertRefused(() -> Action.parse("win"), Problem.BAD_CHOICE, "win", "hint, shuffle, undo, redo");
    }
}
