package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.jvm.English;

class LegendTest {
    private final Notes notes = new Notes();

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            wall=#          ¦ #AB#⏎#BA#                               ¦ x,1,2,x/x,2,1,x
            wall=#          ¦ # A B⏎B A #                             ¦ x,1,2/2,1,x
            wall=#          ¦ # # #⏎A . A⏎# # #                       ¦ x,x,x/1,0,1/x,x,x
            wall=#          ¦ # east west⏎# west east                 ¦ x,1,2/x,2,1
            wall=#          ¦ # east west⏎east wset #                 ¦ x,1,2/1,3,x
            wall=#          ¦ 1 2 3 # 1⏎# 2 east east 3               ¦ 1,2,3,x,1/x,2,4,4,3
            wall=#          ¦ A # A                                   ¦ 1,x,1
            wall=#          ¦ 1⏎#⏎1                                   ¦ 1/x/1
            wall=#          ¦ #,1,2⏎2,1,#                             ¦ x,1,2/2,1,x
            wall=#          ¦ #, 1, 2⏎2, 1, #                         ¦ x,1,2/2,1,x
            wall=#          ¦ ＃　１　２⏎２　１　＃                       ¦ x,1,2/2,1,x
            wall=#          ¦ [["#", "a"], ["a", "#"]]                ¦ x,1/1,x
            wall=#          ¦ [[#, 1], [1, #]]                        ¦ x,1/1,x
            wall=#          ¦ ["# A B", "B # A"]                      ¦ x,1,2/2,x,1
            wall=#          ¦ | # | 1 |⏎| 1 | # |                     ¦ x,1/1,x
            wall=#          ¦ ,A,B⏎1,#,5⏎2,5,#                        ¦ x,5/5,x
            wall=#          ¦ # Level 3⏎# 1 2⏎2 1 #                   ¦ x,1,2/2,1,x
            wall=#          ¦ # 1 2 # row 1⏎2 1 # # row 2             ¦ x,1,2/2,1,x
            wall=#          ¦ Level #3⏎#AB#⏎#BA#  # last row          ¦ x,1,2,x/x,2,1,x
            wall=#          ¦ Stage one⏎red # blue red⏎. . . blue     ¦ 1,x,2,1/0,0,0,2
            wall=0&empty=-1 ¦ 0,7,-1⏎-1,7,0                           ¦ x,7,0/0,7,x
            wall=0          ¦ 0 1 2⏎2 1 .                             ¦ x,1,2/2,1,0
            wall=0          ¦ ,0,1,2⏎0,5,0,5⏎1,0,0,0                  ¦ 5,x,5/x,x,x
            wall=-1         ¦ [[-1.  3.] [ 3.  0.]]                   ¦ x,3/3,0
            wall=-1         ¦ 1-12/2-11                               ¦ 1,x,2/2,x,1
            wall=-1         ¦ 3⏎-1⏎3                                  ¦ 3/x/3
            wall=999        ¦ 999 4⏎4 999                             ¦ x,4/4,x
            wall=_          ¦ A_A                                     ¦ 1,x,1
            wall=|          ¦ |AB|⏎|BA|                               ¦ x,1,2,x/x,2,1,x
            wall=⬛          ¦ 🍎⬛️🍎                                   ¦ 1,x,1
            wall=rock       ¦ rock rock rock⏎5 . 5                    ¦ x,x,x/5,0,5
            wall=W          ¦ WWWW⏎1221                               ¦ x,x,x,x/1,2,2,1
            wall=#&wall=@   ¦ A#@A                                    ¦ 1,x,x,1
            empty=x         ¦ Example board⏎x7x⏎7xx                   ¦ 0,7,0/7,0,0
            empty=NaN       ¦ 1.0,NaN⏎NaN,1.0                         ¦ 1,0/0,1
            empty=..        ¦ 11 ..⏎.. 11                             ¦ 11,0/0,11
            """)
    void readsMarksInAnyStyle(String legend, String text, String board) {
        assertThat(read(text.replace('⏎', '\n'), legend).board()).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource({
        "#, ., A B C D",
        "#, ., 1 2 3 14",
        "#, -, east west north south",
        "#, ., 1m 2m 5p 9s",
        "-1, 0, 1 2 3 14",
        "0, -1, 1 2 3 4",
        "rock, x, 東 南 白 中"
    })
    void readsRandomWalledBoardsBack(String wall, String empty, String faces) {
        Rng rng = new Rng(1, 0);
        for (int trial = 0; trial < 25; trial++) {
            int width = 4 + rng.below(3);
            int[] cells = new int[width * (2 + rng.below(4))];
            Arrays.setAll(cells, i -> i < 8 ? i / 2 + 2 : rng.below(4) / 3);
            rng.shuffle(cells, cells.length);
            List<String> names = Text.words(wall + " " + empty + " " + faces);
            List<String> written = IntStream.of(cells).mapToObj(names::get).toList();
            List<List<String>> rows = IntStream.range(0, cells.length / width)
                    .mapToObj(y -> written.subList(y * width, (y + 1) * width))
                    .toList();
            for (String gap : List.of(" ", ",", ", ", "\t")) {
                String text = rows.stream().map(row -> String.join(gap, row)).collect(Collectors.joining("\n"));
                for (String above : List.of("", "# Made by hand on a Tuesday, the first\n")) {
                    assertThat(read(above + text, "wall=" + wall + "&empty=" + empty).rows().stream()
                                    .flatMap(List::stream))
                            .as(above + text)
                            .containsExactlyElementsOf(written.stream()
                                    .map(name -> name.equals(empty) ? "." : name)
                                    .toList());
                }
            }
        }
    }

    @Test
    void notesWhatItSkipsAndNoMark() {
        read("# Level 3\n# 1 2\n2 1 #", "wall=#");
        assertThat(English.of(notes)).containsExactly("line 1: '# Level 3' was skipped as a comment");
    }

    @Test
    void aShortRowThatStartsWithAWallIsNoComment() {
        assertThatThrownBy(() -> read("A B C D\n# C D\nA B . .", "wall=#")).hasMessageStartingWith("RAGGED_ROW [2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wall=x&empty=x   | TWO_MEANINGS [x]
            wall=7&empty=07  | TWO_MEANINGS [07]
            wall=#&same=A,#  | TWO_MEANINGS [#]
            same=A,.         | TWO_MEANINGS [.]
            same=AB          | LONE_FACE [AB]
            """)
    void refusesALegendThatCannotBeMeant(String legend, String fault) {
        assertThatThrownBy(() -> read("AA", legend)).hasMessage(fault);
    }

    @Test
    void notesFacesThatAreNotThereAndStillJoinsTheirGroups() {
        Board board = read("rose,lily", "same=rose,sea pink&same=sea pink,lily").board();
        assertThat(board.moves()).hasSize(1);
        assertThat(English.of(notes)).containsExactly("no tile on the board is named sea pink, though 'same' lists it");
    }

    @Test
    void notesAMarkInTheOtherCase() {
        read("AXXA", "wall=x");
        assertThat(notes.all()).containsExactly(new Note(Note.Kind.TILE, List.of("X")));
    }

    @ParameterizedTest
    @CsvSource({"A#A, #", "XAA#, #", "1 X 1, X", "A##A,", "ABA,"})
    void suggestsAWallForAnOddCount(String text, String wall) {
        assertThat(NamedBoard.parse(text).likelyWall()).isEqualTo(Optional.ofNullable(wall));
    }

    private NamedBoard read(String text, String legend) {
        return NamedBoard.parse(text, Legend.of(Params.parse(legend)), notes);
    }
}
