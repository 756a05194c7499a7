package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;

/** What programs print, and what the reader says of it. A tilde is a new line. */
class BoardNotesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            [[1,2],[1,2]]                                § 1,2/1,2 §
            [[1, None], [null, 1]]                       § 1,0/0,1 §
            [[12],[12]]                                  § "12"/"12" §
            ((1, 2), (2, 1))                             § 1,2/2,1 §
            [1 2; 2 1]                                   § 1,2/2,1 §
            [['A', ''], [' ', 'A']]                      § 1,0/0,1 §
            [["\\u6771", "東"]]                           § 1,1 §
            [[1. 0.]~ [0. 1.]]                           § 1,0/0,1 § NUMBER
            ["AB.", ".BA"]                               § 1,2,0/0,2,1 § WHOLE_ROWS
            {"board":"2x2","seed":7,"rows":[[1,2],[2,1]]} § 1,2/2,1 § CODE
            int b[2][2] = {{1,2}, // top~{2,1}};         § 1,2/2,1 § CODE COMMENTS
            [1] [2]~[2] [1]                              § 1,2/2,1 §
            [A]~]A[                                      § 1,2,3/3,2,1 §
            00 01~01 00                                  § 0,1/1,0 § NUMBER
            0.0,1.0~1.0,0.0                              § 0,1/1,0 § NUMBER
            1.2e+01 0.0e+00 12                           § 12,0,12 § NUMBER
            1E+01,1E+00,10                               § 10,1,10 § NUMBER
            "1,2"~"2,1"                                  § 1,2/2,1 § WHOLE_ROWS
            >>> b~[[1, 2], [2, 1]]                       § 1,2/2,1 § CODE
            00 0A~0A 00                                  § 1,2/2,1 § TILE
            1 2 2 1 # first row~3 4 4 3                  § 1,2,2,1/3,4,4,3 § COMMENT
            1 2 # top~2 1 # top                          § 1,2/2,1 § COMMENT COMMENT
            ABBA # 1~CDDC                                § 1,2,2,1/3,4,4,3 § COMMENT
            # 1,,~A,B,~B,A,                              § 1,2/2,1 § COMMENT
            1 5 5~2 6 6~3 7 7                            § 1,5,5/2,6,6/3,7,7 §
            A # B~B # A                                  § 1,2,3/3,2,1 § TILE
            east # west~west # east                      § 1,2,3/3,2,1 § TILE
            1 x 1~2 x 2                                  § 1,2,1/3,2,3 § TILE
            My board~========~AB~BA                      § 1,2/2,1 § TITLE TITLE
            ```AB~BA```                                  § 1,2/2,1 §
            `AB/BA`                                      § 1,2/2,1 §
            ,0,1~0,5,6~1,6,5                             § 5,6/6,5 § LABELS
            0  1~0  5  6~1  6  5                         § 5,6/6,5 § LABELS
            0,1,2~5,6,0~0,6,5                            § 5,6,0/0,6,5 § HEADER
            col1,col2~5,6~6,5                            § 5,6/6,5 § HEADER
            0,1,2/5,6,0/0,6,5                            § 0,1,2/5,6,0/0,6,5 §
            ,1,2~1,3,3~2,4,4                             § 0,1,2/1,3,3/2,4,4 §
            | 1 | 2 |~|---|---|~| 2 | 1 |                § 1,2/2,1 § TABLE
            | A | B |~|:-:|:-:|~| x |   |~|   | x |      § 1,0/0,1 § TABLE HEADER
            |   | 0 | 1 |~|--:|--:|--:|~|0|5|6|~|1|6|5|  § 5,6/6,5 § TABLE LABELS
            +-+-+~|1|2|~+-+-+~|2|1|~+-+-+                § 1,2/2,1 § TABLE
            1|2~2|1                                      § 1,2/2,1 § TABLE
            """)
    void readsTheBoardAndSaysHow(String text, String board, String kinds) {
        Notes notes = new Notes();
        assertThat(NamedBoard.parse(text.replace('~', '\n'), notes).board()).hasToString(board);
        assertThat(notes.all()).map(note -> note.kind().name()).isEqualTo(Text.words(kinds == null ? "" : kinds));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¶', textBlock = """
            -1 1 1~2 -1 2               § BLANK_MARK       § 1+-1
            1_2~1_2                     § BLANK_MARK       § 1+_
            12 12~.. ..                 § BLANK_MARK       § 2+..
            [[1, nan], [nan, 1]]        § BLANK_MARK       § 1+nan
            [[1,2],~[2,1]               § BRACKETS         § 2
            [[1,2],[2,1                 § BRACKETS         § 1
            [[1,,2],[2,,1]]             § BRACKETS         § 1
            [[1,1],[],[2,2]]            § BRACKETS         § 1
            [[1,1]]~[[2,2]]             § BRACKETS         § 1
            [[[1,1]],[[2,2]]]           § BRACKETS         § 1
            1,0;2,0~2,0;1,0             § MIXED_SEPARATORS § 1+1,0;2,0
            1 2; 2 1                    § MIXED_SEPARATORS § 1+1 2; 2 1
            1 2 2 1 first row~3 4 4 3~5 5 6 6 § RAGGED_ROW § 1+1+1 2 2 1 first row+6+4
            0,5,5~1,6,6~2,7,7           § ROW_NUMBERS      § 1
            1: A B~2: B A~3: C C        § ROW_NUMBERS      § 1
            1,2 top row~2,1             § NAME_OR_NOTE     § 1+2 top row
            1 2 #top~2 1 #bottom        § NAME_OR_NOTE     § 1+#top
            "[[1,2],[2,1]]"             § BRACKETS         § 1
            1,2~2,1~Total,2             § TITLE_OR_ROW     § 3+Total,2
            """)
    void refusesByCause(String text, Problem problem, String details) {
        assertRefused(() -> Board.parse(text.replace('~', '\n')), problem, details.split("\\+"));
    }

    @Test
    void aNoteNamesTheLineAndItsText() {
        Notes notes = new Notes();
        NamedBoard.parse("My board,,\n\nA,B # top row\nB,A", notes);
        assertThat(notes.all())
                .containsExactlyInAnyOrder(
                        new Note(Note.Kind.TITLE, List.of("1", "My board")),
                        new Note(Note.Kind.COMMENT, List.of("3", "# top row")));
    }

    @Test
    void manyNotesAreCounted() {
        Notes notes = new Notes();
        NamedBoard.parse("# a note\n".repeat(25) + "AA", notes);
        assertThat(notes.all()).hasSize(21).endsWith(new Note(Note.Kind.MORE, List.of("5")));
    }

    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.of(RandomBoards.sizes());
    }

    @Property(seed = "3", tries = 300)
    void aStoredBoardIsReadWithNoNote(@ForAll("boards") Board board) {
        Notes notes = new Notes();
        assertThat(NamedBoard.parse(board.toString(), notes).board()).isEqualTo(board);
        assertThat(notes.all()).isEmpty();
    }
}
