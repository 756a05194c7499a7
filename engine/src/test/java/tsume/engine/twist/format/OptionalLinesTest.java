package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

class OptionalLinesTest {
    private static final String WHEEL = "goal: AB/DC\nW: A1 B1 B2 A2\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "colour A: #ffee00",
                "Color a = ffee00 # yellow",
                "colour A:,#ffee00,,",
                "\"colour A: #ffee00\",,",
                "colour　Ａ：　＃ffee00"
            })
    void readsAColourHoweverItWasSaved(String line) {
        Look look = FlatFormat.parse(WHEEL + line).picture().look('A');
        assertThat(look).isEqualTo(new Look('A', "#ffee00", Optional.empty(), List.of()));
        assertThat(look.ink()).isEqualTo("#000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            colour A: red                    | DEFINITION_OPTION  | 3;colour;colour G: #168544
            colour A: #fff                   | DEFINITION_OPTION  | 3;colour;colour G: #168544
            colour A: #168544"/><script>     | DEFINITION_OPTION  | 3;colour;colour G: #168544
            colour: #168544                  | DEFINITION_OPTION  | 3;colour;colour G: #168544
            colour Z: #168544                | BAD_CHOICE         | Z;A, B, D, C
            symbol A: <path>                 | BAD_CHOICE         | <path>;triangle, circle, diamond, cross, square, star
            alias A: <b>                     | DEFINITION_NAME    | 3;<b>;40
            alias A: b                       | DEFINITION_REPEAT  | 3;b
            tilt: 30                         | DEFINITION_OPTION  | 3;tilt;tilt: 45
            tilt: 45~tilt: 0                 | DEFINITION_REPEAT  | 4;tilt
            title fr: Roue                   | DEFINITION_OPTION  | 3;title;title en: Two rings
            keys: W                          | DEFINITION_OPTION  | 3;keys;keys: L' D, L F
            keys: W f, W' F                  | DEFINITION_REPEAT  | 3;F
            spacing: 60                      | DEFINITION_SPACING |
            spacing: 100 200~discs: yes      | DEFINITION_DISC    | W
            V: A1 A2 B2 B1~discs: yes        | DEFINITION_DISC    | V
            course: 20                       | COURSE_UNSUITED    | 30000
            method: A,Z                      | BAD_CHOICE         | Z;A, B, D, C
            """)
    void refusesWhatItCannotUse(String lines, Problem problem, String details) {
        assertRefused(
                () -> FlatFormat.parse(WHEEL + lines.replace('~', '\n')),
                problem,
                details == null ? new String[0] : details.split(";"));
    }

    @Test
    void aKeywordMayStillNameAMoveOrHeadTheText() {
        Notes notes = new Notes();
        Puzzle puzzle = FlatFormat.parse("Method: my notes\ntitle en: Wheel, big\n" + WHEEL + "tilt: A1 B1", notes);
        assertThat(puzzle.moves()).map(Move::name).containsExactly("W", "tilt");
        assertThat(puzzle.extras().titles()).containsEntry("en", "Wheel, big");
        assertThat(notes.all()).map(Note::kind).containsExactly(Note.Kind.TITLE);
    }

    @Test
    void anAliasStandsForItsPiece() {
        Puzzle puzzle = FlatFormat.parse(WHEEL + "alias A: apple 🍎");
        assertThat(puzzle.parsePosition("B🍎CD"))
                .isEqualTo(puzzle.parsePosition("B apple C D"))
                .isEqualTo(new Position("BACD"));
        assertThat(FlatFormat.parse("goal: GR\nW: A1 B1").parsePosition("赤緑")).isEqualTo(new Position("RG"));
    }
}
