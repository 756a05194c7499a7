package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Problem;

class NotationTest {
    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.of(RandomBoards.sizes());
    }

    @Property(seed = "1")
    void aBoardReadsBackFromItsText(@ForAll("boards") Board board) {
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AB./.BA",
                "aA-\n0Aa\n",
                "\uFEFFAB.\r\n\r\n.BA\r\n",
                "# A title, with a comma/slash\nAB.\n.BA",
                "east  west  --\n--    west  east",
                "A,B,\n,B,A\n,,\n",
                "A; B; 0/0; B; A",
                "A\tB\t\n\tB\tA",
                "\"A\",\"B\",\"\"\n\"\",\"B\",\"A\"",
                "ＡＢ．／．ＢＡ",
                "사천./.천사",
                "🀄❤️./.❤️🀄",
                "# B .\n. B #",
                "   A B C\n1  1 2 .\n2  . 2 1",
                ",A,B,C\n1,x,y,\n2,,y,x"
            })
    void oneBoardHasManySpellings(String text) {
        assertThat(Board.parse(text)).isEqualTo(Board.of(new int[][] {{1, 2, 0}, {0, 2, 1}}));
    }

    @Test
    void numbersNameTheirOwnKindsUnlessOtherNamesAppear() {
        assertThat(Board.parse("12 7/7 12")).hasToString("12,7/7,12");
        assertThat(Board.parse("12 A/A 12")).hasToString("1,2/2,1");
        assertThat(Board.parse("1 01")).hasToString("1,2");
    }

    @Test
    void lettersAboveNumbersAreTilesWhereTheRowsAreEqual() {
        assertThat(Board.parse("A B/1 1")).hasToString("1,2/3,3");
    }

    @Test
    void keepsTheWritersNames() {
        NamedBoard named = NamedBoard.parse("中.中");
        assertThat(named.nameAt(Cell.parse("C1"))).isEqualTo("中");
        assertThat(named.nameAt(Cell.parse("B1"))).isEqualTo(".");
    }

    @Test
    void refusesWhatIsNoBoard() {
        assertRefused(() -> Board.parse(" \n# Only a title"), Problem.EMPTY_BOARD);
        assertRefused(() -> Board.parse("ABC/AB"), Problem.RAGGED_ROW, "2", "2", "3");
        assertRefused(() -> Board.parse("A B/BA"), Problem.UNSEPARATED_ROW, "2", "BA");
        assertRefused(() -> Board.parse("A".repeat(31)), Problem.SIZE_OUT_OF_RANGE, "31x1", "30x16");
        assertRefused(() -> Board.parse("A/".repeat(17)), Problem.SIZE_OUT_OF_RANGE, "1x17", "30x16");
        assertRefused(() -> Board.of(new int[][] {{-1}}), Problem.BAD_NUMBER, "-1", "0", "480");
    }

    @Test
    void aSpreadsheetsTitleIsNotTakenForATile() {
        assertRefused(() -> Board.parse("My board,,\nA,B,\n,B,A"), Problem.UNSEPARATED_ROW, "1", "My board");
        assertThat(Board.parse("east,,\nB,B,east")).hasToString("1,0,0/2,2,1");
        assertThat(Board.parse("--,,\nB,B,")).hasToString("0,0,0/1,1,0");
    }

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

    @Test
    void refusesWhatIsNoAction() {
        assertRefused(() -> Action.parse("A1-B1-C1"), Problem.BAD_MOVE, "A1-B1-C1");
        assertRefused(() -> Action.parse("win"), Problem.BAD_CHOICE, "win", "hint, shuffle, undo, redo");
    }
}
