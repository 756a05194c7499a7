package tsume.lab.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.format.tws.BadTws;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.format.tws.TwsReader;
import tsume.engine.twist.format.tws.TwsWriter;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.jvm.English;
import tsume.jvm.TwsEnglish;

class TwsTest {
    private static final String TOY = """
            Name toy
            Set TOP 3 3
            Set PIN 2 1
            Solved
            TOP
            1 2 2
            0 ? ?
            End
            Move A
            TOP
            2 3 1
            1 0 0
            End
            Move y
            PIN
            2 1
            End
            MoveSequence C B2 y
            MoveAlias B A'
            """;
    private static final Puzzle READ = read(TOY);
    private static final Scrambles SCRAMBLES = new Scrambles(READ);

    private static Puzzle read(String text) {
        return TwsReader.read(text, "unnamed", new Notes());
    }

    private static String refusal(Runnable reading) {
        Throwable thrown = catchThrowable(reading::run);
        return thrown instanceof BadInput bad ? English.of(bad) : TwsEnglish.of((BadTws) thrown);
    }

    @Test
    void moveListsATwistAtItsSourceAndMoveTransformationAtItsDestination() {
        assertThat(READ.format(SCRAMBLES.afterMoves("A", new Notes()))).isEqualTo("2 2 1/? ? 1/1 2");
        assertThat(read(TOY.replace("Move A\nTOP\n2 3 1\n1 0 0", "MoveTransformation A\nTOP\n1 2 0\n0 0 1")))
                .isEqualTo(READ);
        assertThat(read(TOY.replace("Solved\nTOP\n1 2 2", "StartState\nTOP\n0 1 1"))
                        .goal())
                .isEqualTo(READ.goal());
    }

    @Test
    void sequencesAreMovesButAliasesAndRotationsAreNot() {
        assertThat(READ.turns(Metric.CLOCKWISE)).extracting(Turn::toString).containsExactly("A", "C");
        assertThat(SCRAMBLES.afterMoves("C", new Notes()))
                .isEqualTo(SCRAMBLES.afterMoves("A2' y", new Notes()))
                .isNotEqualTo(SCRAMBLES.afterMoves("A2'", new Notes()));
    }

    @Test
    void namesPowersTheShorterWayRound() {
        assertThat(READ.turns(Metric.HALF))
                .extracting(Turn::toString)
                .startsWith("A", "A2", "A3", "A4", "A4'", "A3'", "A2'", "A'");
        assertThat(READ.turns(Metric.QUARTER)).extracting(Turn::toString).containsExactly("A", "A'", "C", "C'");
    }

    static Stream<String> spellings() {
        return Stream.of(
                "\uFEFF" + TOY.replace("\n", "\r\n\r\n"),
                "My toy\n  # a note\n" + TOY.replace("\n", "  # why\n"),
                TOY.replaceAll("\\S+", "\"$0\"").replace(' ', ',').replace("\n", ",,\n") + ",,,\n",
                TOY.replace(" ", "\t").replace("End", "END").replace("'", "’").replace('2', '２'));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsADefinitionHoweverItWasSaved(String text) {
        assertThat(read(text)).isEqualTo(READ);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            MoveAlias B A' | Ignore          | line 19: 'Ignore' is not supported
            MoveAlias B A' | MoveAlias B C   | line 19: 'C' is not defined, or only through this line
            MoveAlias B A' | MoveAlias A y   | line 19: move 'A' is defined twice
            MoveAlias B A' | Move B          | line 19: 'Move' is never closed
            MoveAlias B A' | Set END 1 1     | line 19: 'Set' cannot stand here
            Set PIN 2 1    | Set PIN 2       | line 3: 'Set PIN 2' has too few words
            Set PIN 2 1    | Set PIN 256 1   | line 3: '256' is not allowed
            Set PIN 2 1    | Set PIN 255 127 | line 3: set 'PIN' makes the puzzle too large
            Set PIN 2 1    | Set PEG 2 1     | line 15: 'PIN' is not a set
            0 ? ?          | 0 0 ?           | line 7: only some copies of piece 2
            2 3 1          | 2 2 1           | line 11: 2 comes twice
            2 3 1          | 1 2 0           | line 11: '0' is not allowed
            2 3 1          | 2 1             | line 11: there are 2 numbers
            1 0 0          | 3 0 0           | line 12: '3' is not allowed
            1 0 0          | ? 0 0           | line 12: '?' is not allowed
            """)
    void namesTheLineAndTheCause(String good, String bad, String reason) {
        assertThat(refusal(() -> read(TOY.replace(good, bad)))).startsWith(reason);
    }

    @Test
    void typedMovesMayBeInEitherCaseUnlessCaseTellsTwoApart() {
        assertThat(SCRAMBLES.afterMoves("a2’, \"Y\" → ｃ", new Notes()))
                .isEqualTo(SCRAMBLES.afterMoves("A2' y C", new Notes()));
        Scrambles cased = new Scrambles(read(TOY + "MoveAlias ab A\nMoveAlias AB y"));
        assertThat(cased.afterMoves("ab AB", new Notes())).isEqualTo(cased.afterMoves("A y", new Notes()));
        assertThat(refusal(() -> cased.afterMoves("Ab", new Notes()))).startsWith("'Ab' is not a move");
    }

    @Test
    void aTitleMayStandAboveScramblesButAMistypedOneStays() {
        assertThat(SCRAMBLES.file("Two of mine\n2026\nScrambleAlg c\nA\nEnd", new Notes()))
                .hasSize(1);
        assertThat(READ.splitPositions("My scrambles\nA Q\nA", new Notes()))
                .extracting(TypedLine::number)
                .containsExactly(2, 3);
    }

    @Test
    void readsEveryKindOfScramble() {
        List<Scramble> scrambles = SCRAMBLES.file(
                "Scramble a\nTOP\n2 2 1\n? ? 1\nEnd\nScrambleState b\nTOP\n1 1 0\n? 2 1\nEnd\nScrambleAlg c\ny B\nA2 y\nEnd",
                new Notes());
        assertThat(scrambles).extracting(Scramble::name).containsExactly("a", "b", "c");
        assertThat(scrambles)
                .extracting(Scramble::position)
                .containsOnly(READ.parsePosition("2 2 1/? ? 1/1 2", new Notes()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CPOS 012                        | line 1: 'CPOS' is not supported
            Scramble s~TOP~1 1 2~End        | line 3: set 'TOP' has more of piece 1
            Scramble s~TOP~1 2 2~? ? ?~End  | line 4: piece 1 has '?' here
            ScrambleAlg s~A q~End           | line 2: 'q' is not a move
            ScrambleAlg s A~End             | line 1: 'ScrambleAlg s A' has too many words
            """)
    void namesTheFaultInAScrambleFile(String text, String reason) {
        assertThat(refusal(() -> SCRAMBLES.file(text.replace('~', '\n'), new Notes())))
                .startsWith(reason);
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Seeds.forEach(100, seed -> {
            Puzzle puzzle = RandomPuzzles.of(seed);
            assertThat(read(TwsWriter.write(puzzle))).isEqualTo(puzzle);
        });
    }

    @Test
    void builtInPuzzlesMatchTheReferenceFiles() {
        assertThat(Cube.puzzle()).isEqualTo(Samples.puzzle("cube-2x2x2"));
        assertThat(TwsWriter.write(Puzzles.named("twiddle"))).isEqualTo(TwsWriter.write(Samples.puzzle("twiddle-3x3")));
        assertThat(read(TwsWriter.write(Puzzles.named("utsuro"))).moves())
                .isEqualTo(Puzzles.named("utsuro").moves())
                .isEqualTo(Samples.puzzle("utsuro").moves());
    }

    @Test
    void aRingThatSoundsLikeARotationIsWrittenAsAMove() {
        Puzzle flat = FlatFormat.parse("goal: ABC\ny: A1 B1\nR: B1 C1");
        assertThat(read(TwsWriter.write(flat)).moves()).extracting(Move::name).containsExactly("y_", "R");
    }

    @Test
    void damagedTextGivesAnAnswerOrAOneLineRefusal() {
        Seeds.forEach(2000, seed -> {
            Random random = new Random(seed);
            String scrambles = "Scramble a\nTOP\n2 2 1\n? ? 1\nEnd\nScrambleAlg c\ny B\nEnd";
            boolean definitionDamaged = random.nextBoolean();
            StringBuilder text = new StringBuilder(definitionDamaged ? TOY : scrambles);
            List<String> noise = List.of(
                    "", "\n", " ", "0", "1", "3", "99999999999", "?", "'", "#", "End\n", "TOP\n", "A", "C", "\"", ",");
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), noise.get(random.nextInt(noise.size())));
            }
            try {
                Puzzle puzzle = definitionDamaged ? read(text.toString()) : READ;
                Scrambles reader = new Scrambles(puzzle);
                for (Scramble scramble : reader.file(definitionDamaged ? scrambles : text.toString(), new Notes())) {
                    assertThat(puzzle.parsePosition(puzzle.format(scramble.position()), new Notes()))
                            .isEqualTo(scramble.position());
                }
            } catch (BadInput bad) {
                assertThat(bad.problem()).isIn(Problem.OPEN_QUOTE, Problem.UNKNOWN_TURN);
            } catch (BadTws bad) {
                assertThat(TwsEnglish.of(bad)).contains("; ").hasLineCount(1);
            }
        });
    }
}
