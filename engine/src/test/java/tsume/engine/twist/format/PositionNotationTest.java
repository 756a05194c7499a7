package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;

class PositionNotationTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final String GOAL = "x..x.GB..KR.x..x";

    @ParameterizedTest
    @ValueSource(
            strings = {
                GOAL,
                "...GB..KR...",
                "X..X.gb..kr.X..X",
                "x..x/.GB./.KR./x..x",
                "..\n.GB.\n.KR.\n..",
                "…ＧＢ..KR…",
                "..../.GB./.KR./....",
                "×··×/·🟢🔵·/·⚫️🔴·/×··×",
                "...초파..검빨...",
                "\uFEFFThe goal\r\n\r\nx . . x\r\n. G B .  # top\r\n. K R .\r\nx . . x\r\n",
                "목표\nx..x.GB..KR.x..x",
                "\"x..x/.GB./.KR./x..x\",,",
                "x,,,x\n,G,B,\n,K,R,\nx,,,x\n,,,",
                "Title;;;;\n;;;;\n;x;;;x\n;;\"G\";\"B\";\n;;K;R;\n;x;;;x",
                "\t\t\t\n\t緑\t青\t\n\t黒\t赤\t\n\t\t\t\n\t\t\t",
                ",,,G,B,,,K,R,,,",
                "# mine\r\nx,.,.,x\r\n・緑青・\r\n・黒赤・\r\nx..x"
            })
    void onePositionHasManySpellings(String text) {
        assertThat(UTSURO.format(UTSURO.parsePosition(text))).isEqualTo(GOAL);
    }

    @Test
    void namesWhatIsWrongWithAPosition() {
        assertRefused(() -> UTSURO.parsePosition("GBKR"), Problem.POSITION_LENGTH, "GBKR", "4", "16", "12");
        assertRefused(
                () -> UTSURO.parsePosition("...GB..KY..."), Problem.POSITION_SYMBOL, "...GB..KY...", "Y", ".GBKR");
        assertRefused(
                () -> UTSURO.parsePosition("G..x..B..KR.x..x"), Problem.POSITION_CORNER, "G..x..B..KR.x..x", GOAL);
        assertRefused(() -> UTSURO.parsePosition("x..GB..KR..."), Problem.POSITION_CORNER, "x..GB..KR...", GOAL);
        assertRefused(
                () -> UTSURO.parsePosition("G..GB..KR..."), Problem.POSITION_PIECES, "G..GB..KR...", "G", "2", "1");
        assertRefused(
                () -> UTSURO.parsePosition("...GB..K...."), Problem.POSITION_PIECES, "...GB..K....", "R", "0", "1");
    }

    @Test
    void doesNotGuessAtAShape() {
        assertRefused(
                () -> UTSURO.parsePosition("· ·\n· G ·\nK B\n· R ·\n· ·"),
                Problem.POSITION_ROWS,
                ". ./. G ./K B/. R ./. .",
                "x..x/.GB./.KR./x..x");
        assertRefused(
                () -> UTSURO.parsePosition("Mine,,,\n,,,\n,G,B,\n,K,R,\n,,,\n,,,"),
                Problem.POSITION_UNPLACED,
                ",G,B,/,K,R,");
        assertRefused(
                () -> UTSURO.parsePosition(",G,B,\n,K,R,"), Problem.POSITION_LENGTH, ",G,B,/,K,R,", "4", "16", "12");
    }

    @Test
    void aListMixesLinesAndPicturesAndKeepsAMistypedLine() {
        assertThat(UTSURO.splitPositions("position\n...GB..KY...\n\n# next\nx..x\n.GB.\n.KR.\nx..x\n,,,", new Notes()))
                .containsExactly(new TypedLine(2, "...GB..KY..."), new TypedLine(5, "x..x\n.GB.\n.KR.\nx..x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xGBx........xKRx,very hard case", "xGBx________xKRx", "xGBxooooooooxKRx hard"})
    void aListsFirstPositionIsNeverTakenForATitle(String first) {
        assertThat(UTSURO.splitPositions(first + "\nx..x.RG....Kx.Bx,", new Notes()))
                .map(TypedLine::number)
                .containsExactly(1, 2);
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> UTSURO.parsePosition(first))
                .matches(bad -> bad.problem() == Problem.POSITION_SYMBOL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"01 02\n04 03", "[[1. 2.]\n [4. 3.]]", "1.0,2.0\n4.0,3.0"})
    void numberedPiecesAreReadByValue(String text) {
        assertThat(Puzzles.named("twiddle-2x2").parsePosition(text).pieces()).isEqualTo("1243");
    }

    @Test
    void titlesAndCommentsAreNoted() {
        Notes notes = new Notes();
        UTSURO.parsePosition("# mine\nThe goal\n" + GOAL + " # solved", notes);
        assertThat(notes.all())
                .containsExactly(
                        new Note(Note.Kind.COMMENTS, List.of("1, 3")),
                        new Note(Note.Kind.TITLE, List.of("2", "The goal")));
    }

    @Test
    void aListMayBeLongButNotOneOfItsLines() {
        assertThat(UTSURO.splitPositions((GOAL + "\n").repeat(11_880), new Notes()))
                .hasSize(11_880);
        assertRefused(
                () -> UTSURO.splitPositions("G".repeat(100_001), new Notes()), Problem.TOO_LONG, "100001", "100000");
    }

    @Test
    void aListOfSpreadsheetGridsKeepsTheirEmptyRows() {
        String grid = "x,G,B,x\n,,,\n,,,\nx,K,R,x";
        assertThat(UTSURO.splitPositions(grid + "\n,,,\n" + grid, new Notes()))
                .containsExactly(new TypedLine(1, grid), new TypedLine(6, grid));
    }

    @Test
    void stagesTakeTheSameNamesAndHaveALimit() {
        assertThat(MethodNotation.read(UTSURO, "青緑、ｋ赤", UTSURO.goal()))
                .extracting(target -> UTSURO.format(target.position()))
                .containsExactly("x..x.GB.....x..x", GOAL);
        assertRefused(
                () -> MethodNotation.read(UTSURO, "G,".repeat(21), UTSURO.goal()), Problem.TOO_MANY_ITEMS, "21", "20");
    }

    @Test
    void aTurnMustBelongToTheMetric() {
        assertThat(UTSURO.parseTurn("nw’", Metric.QUARTER)).hasToString("NW'");
        assertThat(UTSURO.parseTurn("SE2", Metric.HALF).signedSteps()).isEqualTo(2);
        assertRefused(() -> UTSURO.parseTurn("NW'", Metric.CLOCKWISE), Problem.BAD_CHOICE, "NW'", "NW NE SE SW");
    }
}
