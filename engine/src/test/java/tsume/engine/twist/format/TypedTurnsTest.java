package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.model.Puzzle;
import tsume.jvm.English;

class TypedTurnsTest {
    private static final Puzzle CUBE = Cube.puzzle();
    /** With the kinds of name that a larger cube has. */
    private static final Puzzle MORE_NAMES = TwsReader.read(
            TwsWriter.write(CUBE) + "MoveAlias 2U U\nMoveAlias UF F\nMoveAlias x R\nMoveAlias (a) R", "", new Notes());

    private static String read(Puzzle puzzle, String text) {
        return Text.join(" ", TypedTurns.read(puzzle, text.replace('~', '\n'), new Notes()));
    }

    private static String refusal(Runnable reading) {
        return English.of(catchThrowableOfType(BadInput.class, reading::run));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (R U R' U')2              | R U R' U' R U R' U'
            (R U2 F')'                | F U2 R'
            (R U)2'                   | U' R' U' R'
            F (R (U F)'~R)2 // twice  | F R F' U' R R F' U' R
            (R)(U)^2(F)*2(R)x2(U)×2() | R U U F F R R U U
            (R) 2 (U) x3 (F) × 2 (R) *2 | R R U U U F F R R
            RUR'U'                    | R U R' U'
            F(R2U)2F'                 | F R2 U R2 U F'
            rur'u'                    | R U R' U'
            R’U′F´R`U²                | R' U' F' R' U2
            （ＲＵ）２                | R U R U
            // cross~R//U~F # last    | R F
            R, U -> F → R             | R U F R
            """)
    void readsWhatCubersType(String typed, String turns) {
        assertThat(read(CUBE, typed)).isEqualTo(turns);
    }

    @Test
    void aWordThatIsANameIsNotCut() {
        assertThat(read(MORE_NAMES, "UF (UF)2 (a) (R) x2 R'2U")).isEqualTo("UF UF UF (a) R x2 R' 2U");
        assertThat(read(Puzzles.named("utsuro"), "(nwse')2")).isEqualTo("NW SE' NW SE'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            R2U          | "R2U" could be "R 2U" or "R2 U"
            RUF          | "RUF" could be "R UF" or "R U F"
            (R U)x2      | ")x2" could be ")2" or ") x2"
            (R U) x3     | ")x3" could be ")3" or ") x3"
            (R)2U        | ")2U" could be ")2 U" or ") 2U"
            RFRFRFRFR2U  | "RFRFRFRFR2U" could be "… R 2U" or "… R2 U"
            (R U         | a bracket in '(R U' has no partner
            R U)2        | a bracket in 'R U)2' has no partner
            (R U)0       | ')0' is not a move
            R U 3        | '3' is not a move
            (R)123456789012 | the groups are too long or too deep
            RuR'         | 'RuR'' is not a move
            [R, U]       | '[R' is not a move
            (R U)5001    | the groups are too long or too deep; keep to 10000 turns
            ((R)999)999  | the groups are too long or too deep
            """)
    void refusesWhatHasNoReadingOrTwo(String typed, String reason) {
        assertThat(refusal(() -> read(MORE_NAMES, typed))).startsWith(reason);
    }

    @Test
    void aRotationAfterAGroupIsNoCount() {
        assertThat(refusal(() -> read(CUBE, "(R U) x2"))).startsWith("'x2' is not a move");
    }

    @Test
    void takesGroupsUpToTheLimits() {
        assertThat(TypedTurns.read(CUBE, "(R U)5000", new Notes())).hasSize(TypedTurns.MAX_TURNS);
        String deepest = "(".repeat(TypedTurns.MAX_NESTING) + "R" + ")'".repeat(TypedTurns.MAX_NESTING);
        assertThat(read(CUBE, deepest)).isEqualTo("R");
        assertThat(refusal(() -> read(CUBE, "(" + deepest + ")"))).contains("20 levels");
    }

    @Test
    void aScrambleFileTakesTheSameAndNamesTheLine() {
        Scrambles scrambles = new Scrambles(CUBE);
        Notes notes = new Notes();
        assertThat(scrambles.file("// mine\nScrambleAlg a // first\n(RU\nF)2\nEnd", notes))
                .containsExactly(new Scramble("a", CUBE.parsePosition("R U F R U F")));
        assertThat(English.of(notes)).containsExactly("comments were skipped (line 1, 2)");
        assertThat(refusal(() -> scrambles.file("ScrambleAlg a\nR\n(U\nF\nEnd", notes)))
                .startsWith("line 3: a bracket");
    }

    @Test
    void aScrambleWithoutSpacesIsNoTitle() {
        for (String first : List.of("RUF", "ruf", "(RUF)2", "RUF sexy move")) {
            assertThat(CUBE.splitPositions(first + "\nR", new Notes())).hasSize(2);
        }
        assertThat(CUBE.splitPositions("Fur trial\n// easy\nR // one", new Notes()))
                .containsExactly(new TypedLine(3, "R"));
    }

    @Test
    void twoSlashesBetweenNumbersAreNoComment() {
        String position = "0 1 2 3 4 5 6/1 2 0 0 0 0 0";
        assertThat(CUBE.format(CUBE.parsePosition(position.replace("/", "//")))).isEqualTo(position);
        assertThat(CUBE.format(CUBE.parsePosition(position + " // 2 twists"))).isEqualTo(position);
    }
}
