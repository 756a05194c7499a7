package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.Refusals.assertRefused;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;

class FlatFormatTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro").plain();
    private static final String RINGS = "NW: A2 B2 B3 A3\nNE: B1 C1 C2 B2\nSE: C2 D2 D3 C3\nSW: B3 C3 C4 B4\n";
    private static final String WRITTEN = "name: utsuro\ngoal: x..x/.GB./.KR./x..x\n" + RINGS;

    @Test
    void writesOneShortSpelling() {
        assertThat(FlatFormat.write(UTSURO)).isEqualTo(WRITTEN);
        assertThat(UTSURO.moves().get(0).slots()).containsExactly(2, 3, 7, 6);
    }

    static Stream<String> spellings() {
        return Stream.of(
                WRITTEN,
                "\uFEFF" + WRITTEN.replace("\n", "\r\n\r\n"),
                WRITTEN.replace("\n", "\r"),
                "\"Mine, \"\"new\"\"\",,\n\""
                        + WRITTEN.replace("A2 B2", "A2, B2").replace("\n", "\",,\n\"") + "\"",
                "Utsuro: my notes\nfour discs\n# a comment\n" + WRITTEN.replace("\n", " # why\n"),
                WRITTEN.replace(":", "：").replace(" ", "\u3000").replace("GB", "ＧＢ"),
                WRITTEN.replace("A2 B2 B3 A3", "a2 -> b2 -> b3 -> a3").replace("goal:", "GOAL ="),
                RINGS + "name: utsuro\ngoal\n  X  .  .  X\n  .  G  B  .\n  .  K  R  .\n  X  .  .  X",
                "name:,utsuro,,,\ngoal:,,,,\nx,,,x,\n,\"G\",\"B\",,\n,K,R,,\nx,,,x,\n,,,,\n" + RINGS.replace(' ', ','),
                "name:\tutsuro\ngoal:\n\tx\t.\t.\tx\n\t.\tG\tB\t.\n\t.\tK\tR\t.\n\tx\t.\t.\tx\n" + RINGS);
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsADefinitionHoweverItWasSaved(String text) {
        assertThat(FlatFormat.parse(text)).isEqualTo(UTSURO);
    }

    @ParameterizedTest
    @CsvSource({"🍎👍🏽/❤️가, 가🍎/❤️👍🏽", "10 11/12 赤, 赤 10 12 11"})
    void piecesMayHaveAnyName(String goal, String position) {
        Puzzle puzzle = FlatFormat.parse("goal: " + goal + "\nW: A1 B1 B2 A2");
        assertThat(puzzle.arrangements()).isEqualTo(24);
        assertThat(FlatFormat.parse(FlatFormat.write(puzzle))).isEqualTo(puzzle);
        Position typed = puzzle.parsePosition(position);
        assertThat(puzzle.parsePosition(puzzle.format(typed))).isEqualTo(typed).isNotEqualTo(puzzle.goal());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AB~W: A1 B1                      | DEFINITION_NO_GOAL |
            goal: AB                         | DEFINITION_NO_RING |
            goal: AB~W A1 B1                 | DEFINITION_LINE    | 2,W A1 B1
            goal: AB~W: A1 B1~CD             | DEFINITION_LINE    | 3,CD
            goal: AB~goal: CD                | DEFINITION_REPEAT  | 2,goal
            goal: AB~W: A1 B1 a1             | DEFINITION_REPEAT  | 2,a1
            goal: ABCD~W: A1 B1 C1 D1~w2: A1 B1 | DEFINITION_REPEAT | 3,w2
            goal: AB~<b>: A1 B1              | DEFINITION_NAME    | 2,<b>,40
            goal:~= + -                      | DEFINITION_NAME    | 2,=,40
            goal:~AB~~CDE                    | GOAL_ROW           | 4,3,2
            goal: ABCDEFGHIJKLMNOP           | GOAL_SIZE          | 1,15
            goal: ABx~W: A1 C1               | RING_CELL          | 2,C1,C1
            goal: AB/CD~W: A1 C1             | RING_CELL          | 2,C1,B2
            goal: AB/CD~W: (A1 B1)(A2)       | RING_LENGTH        | 2,W
            goal: AB/CD~W: (A1 B1)(B1 B2)    | DEFINITION_REPEAT  | 2,B1
            goal: AB/CD~W: (A1 B1) A2 B2     | RING_GROUPS        | 2,W
            goal: AB/CD~W: (A1 B1 (A2 B2)    | RING_GROUPS        | 2,W
            goal: AB/CD~W: A1 B1; A2 B2      | RING_GROUPS        | 2,W
            goal: AB/CD~W: A1-B1 A2-B2       | RING_GROUPS        | 2,W
            goal: AB~W: A1                   | RING_LENGTH        | 2,W
            """)
    void namesTheLineAndTheCause(String text, Problem problem, String details) {
        assertRefused(
                () -> FlatFormat.parse(text.replace('~', '\n')),
                problem,
                details == null ? new String[0] : details.split(","));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (A1 B1)(A2 B2)      | 2 | BADCE
            (A1, B1), (A2, B2)  | 2 | BADCE
            (A1 B1 B2 A2)       | 4 | CADBE
            (A1 B1)(A2 B2 C2)   | 6 | BAECD
            """)
    void bracketsMakeRingsThatTurnTogether(String cells, int positions, String turned) {
        Puzzle puzzle = FlatFormat.parse("goal:\nABx\nCDE\nM: " + cells);
        assertThat(Distances.search(puzzle, Metric.QUARTER, 100).orElseThrow().size())
                .isEqualTo(positions);
        assertThat(puzzle.goal().after(puzzle.parseTurn("M", Metric.HALF)).pieces())
                .isEqualTo(turned);
        assertThat(puzzle.turns(Metric.HALF)).hasSize(positions - 1);
        assertThat(FlatFormat.parse(FlatFormat.write(puzzle))).isEqualTo(puzzle);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goal:,~A,B~,~C,D~,~W: A1 B3          | AB..CD | BLANK_ROW
            goal:,~,~A,B~W: A1 B1                | AB     | GOAL_GAP
            goal:~A,,B~C,,D~W: A1 C1             | A.BC.D | BLANK_COLUMN
            goal:~A,,B~C,,D~W: A1 B1             | ABCD   | EMPTY_COLUMN
            Wheel: my notes~goal: AB~W: A1 B1    | AB     | TITLE
            goal: AB # two~W: A1 B1              | AB     | COMMENTS
            """)
    void saysHowItReadAGoal(String text, String goal, Note.Kind kind) {
        Notes notes = new Notes();
        assertThat(FlatFormat.parse(text.replace('~', '\n'), notes).goal().pieces())
                .isEqualTo(goal);
        assertThat(notes.all()).map(Note::kind).containsExactly(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: ぐるぐる・パズル！          | ぐるぐる・パズル！
            name：ＡＢ、その２                | ＡＢ、その２
            name: Rings & co 100%           | Rings & co 100%
            name: Ann’s “big” one, v2: <b>  | Ann’s “big” one, v2: <b>
            name: Puzzle #2 # a comment     | Puzzle #2
            name: :-)                       | :-)
            "name: Rings, two",,            | Rings, two
            name:,"#one, ""two"",",,        | #one, "two",
            """)
    void aNameStaysAsTyped(String line, String name) {
        Puzzle puzzle = FlatFormat.parse(line + "\ngoal: AB\nW: A1 B1");
        assertThat(puzzle.name()).isEqualTo(name);
        assertThat(FlatFormat.parse(FlatFormat.write(puzzle)).name()).isEqualTo(name);
    }

    @Test
    void aCountStandsApartFromANameThatEndsInADigit() {
        Puzzle one = FlatFormat.parse("goal: ABCDE\nR1: A1 B1 C1 D1 E1");
        assertThat(one.turns(Metric.HALF)).map(Turn::toString).containsExactly("R1", "R1^2", "R1^2'", "R1'");
        assertThat(one.parseTurn("r12", Metric.HALF)).hasToString("R1^2");
        Puzzle two = FlatFormat.parse(FlatFormat.write(one) + "R12: A1 B1");
        for (Turn turn : two.turns(Metric.HALF)) {
            assertThat(two.parseTurn(turn.toString(), Metric.HALF)).isEqualTo(turn);
        }
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        String rings = "(A1 B1 C1 D1 E1)(A2 B2 C2 D2 E2 F2 G2)(A3 B3 C3 D3 E3 F3 G3 H3)";
        assertRefused(
                () -> FlatFormat.parse("goal: " + "ABCDEFGH/".repeat(3) + "\nW: " + rings),
                Problem.RING_ORDER,
                "2",
                "W",
                "225");
        assertRefused(() -> FlatFormat.parse(" ".repeat(100_001)), Problem.TOO_LONG, "100001", "100000");
        assertRefused(
                () -> FlatFormat.parse("goal: AB\n" + "W: A1 B1\n".repeat(65)), Problem.DEFINITION_RINGS, "66", "64");
    }

    @Test
    void countsArrangementsWithoutASearch() {
        assertThat(UTSURO.arrangements()).isEqualTo(11_880);
        assertThat(Puzzles.named("Twiddle-4x3").arrangements()).isEqualTo(479_001_600);
        assertThat(Puzzles.named("twiddle-9x9").moves())
                .hasSize(64)
                .last()
                .extracting(Move::name)
                .isEqualTo("BL");
    }
}
