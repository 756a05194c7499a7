package tsume.engine.shisen.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.jvm.English;

class LevelFileTest {
    private static final String MOAT = """
            # Tiles slide left, as far as the wall.
            level: The moat
            Slide: Left   # not right
            wall: #
            same: F, G
            board:
            A . # . A
            # F . . G
            """;

    private final Notes notes = new Notes();

    @Test
    void readsABoardWithItsRules() {
        Level level = only(MOAT);
        assertThat(level.name()).isEqualTo("The moat");
        assertThat(level.board().board().query()).isEqualTo("tiles=1,0,x,1,0/x,2,3,0,0&wall=x&slide=left&same=2,3");
        assertThat(notes.all()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "slide: left\nwall: #\nsame: F G\nA.#.A\n#F..G",
                "board: A.#.A/#F..G\r\nsame: F,G\r\nwall:#\r\nslide：left",
                "My level,,,,\n,,,,\nslide:,left,,,\nwall:,#,,,\n\"same: F, G\",,,,\nboard:,,,,\nA,,#,,A\n#,F,,,G\n,,,,",
                "{\"slide\":\"left\",\"same\":[[2,3]],\"rows\":[[1,0,0,0,1],[0,2,0,0,3]],\"walls\":[\"C1\",\"A2\"]}",
                "{\n \"walls\": [\"C1\", \"A2\"],\n \"rows\": [\n [1,0,0,1,0],\n [0,2,3,0,0]\n ],\n \"same\": [[2, 3]], \"slide\": \"left\"\n}"
            })
    void readsItHoweverItWasSaved(String text) {
        assertThat(only(text).board().board()).isEqualTo(only(MOAT).board().board());
    }

    @Test
    void aLayoutWithASeedIsTheBoardOfThatSeed() {
        assertThat(only("layout: easy\nseed: 7").board().board())
                .isEqualTo(Dealer.SPREAD.deal(Preset.EASY.size(), 7).board());
        Board shaped = only("kinds: 2\nseed: 1\nwall: #\nlayout:\noo#oo\n.o.o.")
                .board()
                .board();
        assertThat(shaped.walls()).containsExactly(Cell.parse("C1"));
        assertThat(shaped.tiles()).hasSize(6);
        assertThat(shaped.highestFace()).isEqualTo(2);
    }

    @Test
    void aPlainBoardIsALevelWhateverItsTitle() {
        assertThat(only("Level: 3\nDealer: Bob\nAuthor: Ada\n1 2 2 1").board().board())
                .isEqualTo(Board.parse("1,2,2,1"));
        assertThat(notes.all()).extracting(Note::kind).containsExactly(Note.Kind.UNUSED_SETTING, Note.Kind.TITLE);
    }

    @Test
    void anOptionOverridesASettingWithANote() {
        Level level = LevelFile.split(MOAT).get(0).read(Params.parse("slide=right&bends=3&wall=#"), notes);
        assertThat(level.board().board().rules().query()).isEqualTo("&bends=3&slide=right&same=2,3");
        assertThat(English.of(notes))
                .containsExactly("line 3 says 'slide: Left', but the option for slide is right, which was used");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            slied: left⏎board: AA           | line 1, 'slied: left', is not a setting
            slide left⏎board: AA            | line 1, 'slide left', is not a setting
            bends: 1⏎gravity: on⏎AA         | line 2, 'gravity: on', is not a setting
            board: AA⏎slide: lefft          | line 2: 'lefft' is not known; use one of none, down, up, left, right, rows-in, rows-out, columns-in, columns-out
            bends: 4⏎board: AA              | line 1: '4' is not allowed
            wall:⏎board: AA                 | line 1: 'wall' has no value
            board: AA⏎layout: oo            | line 2: the level already has
            seed: 1⏎layout: ooo/.oo         | the layout has 5 places
            seed: 1⏎layout: 40x2            | a board of 40x2 is out of range
            kinds: 3⏎layout: oo/oo          | 3 kinds do not fit 4 places
            layout: huge                    | 'huge' is not a board size
            layout: oo/oo                   | the level is a layout with no seed
            level: 1⏎AA⏎level: 2⏎AB⏎AB⏎A    | line 6: row 3
            level: 1⏎level: 2⏎AA            | the board is empty
            """)
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> LevelFile.read(text.replace('⏎', '\n'), notes).forEach(Level::board))
                .isInstanceOfSatisfying(
                        BadInput.class, bad -> assertThat(English.of(bad)).startsWith(message));
    }

    @Test
    void readsBackWhatItWrites() {
        Rules rules = new Rules(3, Border.CLOSED, Slide.ROWS_IN, new Matching(List.of(List.of(1, 2))));
        Layout layout = new Layout(Board.ofNumbered("x,x,x/x,1,1/1,0,1"));
        List<Level> pack = new ArrayList<>(List.of(
                only(MOAT),
                new Level.Dealt("二角・取り #2, \"b\" # c", layout, 2, rules, Dealer.PLAIN, -5L),
                Level.Dealt.of(Layout.of(new Size(1, 2)), Rules.STANDARD)));
        pack.add(only("wall: rock\nboard:\nred dragon,rock,red dragon\n#,,#"));
        pack.add(only("man:1 pin:2/pin:2 man:1"));
        assertThat(LevelFile.read(LevelFile.write(pack), new Notes())).isEqualTo(pack);
        for (String tiles : List.of("\"12\"/x/\"12\"", "1,2,3/2,x,x/3,1,0", "x,1,2,3/1,4,4,0/2,5,5,0/3,0,0,0")) {
            Board board = Board.ofNumbered(tiles);
            assertThat(only(LevelFile.write(new Level.Fixed("", NamedBoard.numbered(board))))
                            .board()
                            .board())
                    .isEqualTo(board);
        }
    }

    private Level only(String text) {
        List<Level> levels = LevelFile.read(text, notes);
        assertThat(levels).hasSize(1);
        return levels.get(0);
    }
}
