package tsume.lab.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.tws.BadTws;
import tsume.engine.twist.format.tws.Cube;
import tsume.engine.twist.format.tws.Subpuzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.jvm.TwsEnglish;
import tsume.lab.twist.census.Census;

class SubpuzzlesTest {
    private static final Puzzle CUBE = Cube.puzzle();

    private static long positions(Puzzle puzzle) {
        return Census.plan(puzzle, Metric.HALF, 1L << 28).run(1, 0, found -> {}).counts().stream()
                .mapToLong(count -> count)
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"'<R, U>', 29160", "R2 U2 F2, 24", "'u, R2, F2', 5040"})
    void countsTheCubesSubgroups(String moves, long positions) {
        assertThat(positions(Subpuzzles.withMoves(CUBE, moves, new Notes()))).isEqualTo(positions);
    }

    @Test
    void countsWhatIsNotIgnored() {
        assertThat(positions(Subpuzzles.ignoringTwists(CUBE, "corner"))).isEqualTo(5040);
        assertThat(positions(Subpuzzles.ignoringOrder(CUBE, "CORNER"))).isEqualTo(729);
        assertThat(positions(Subpuzzles.ignoring(CUBE, "CORNER"))).isEqualTo(1);
    }

    @Test
    void turnsKeepTheirUsualNamesAndAScrambleKeepsEveryMove() {
        Puzzle dial = FlatFormat.parse("goal: ABCDEF/LKJIHG\nW: A1 B1 C1 D1 E1 F1 F2 E2 D2 C2 B2 A2\nS: A1 B1");
        Puzzle thirds = Subpuzzles.withMoves(dial, "W2", new Notes());
        assertThat(Text.join(" ", thirds.turns(Metric.HALF))).isEqualTo("W2 W4 W6 W4' W2'");
        assertThat(Subpuzzles.withMoves(dial, "W'", new Notes()).turns(Metric.CLOCKWISE))
                .extracting(Turn::toString)
                .containsExactly("W'");
        assertThat(Subpuzzles.withMoves(CUBE, "R2", new Notes()).parsePosition("R22 F R"))
                .isEqualTo(CUBE.parsePosition("R2 F R"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            R,R2 | move 'R' is listed twice
            R4   | 'R4' moves nothing
            ,    | no move is named
            """)
    void refusesAListThatMeansNothing(String moves, String reason) {
        assertThat(TwsEnglish.of(
                        catchThrowableOfType(BadTws.class, () -> Subpuzzles.withMoves(CUBE, moves, new Notes()))))
                .startsWith(reason);
    }

    @Test
    void aWholePositionReadsAsTheGoalExactlyIfOnlyTheIgnoredPartDiffers() {
        Seeds.forEach(25, seed -> {
            Puzzle whole = RandomPuzzles.of(seed);
            Position goal = whole.goal();
            PieceSet set = whole.sets().get(0);
            List<Position> positions = PlainDistances.of(goal, whole.turns(Metric.CLOCKWISE)).keySet().stream()
                    .limit(200)
                    .toList();
            check(whole, Subpuzzles.ignoring(whole, set.name()), positions, (position, slot) -> true);
            check(
                    whole,
                    Subpuzzles.ignoringTwists(whole, set.name()),
                    positions,
                    (position, slot) -> set.piece(position, slot) == set.piece(goal, slot));
            check(
                    whole,
                    Subpuzzles.ignoringOrder(whole, set.name()),
                    positions,
                    (position, slot) -> set.twist(position, slot) == set.twist(goal, slot));
        });
    }

    private static void check(
            Puzzle whole, Puzzle part, List<Position> positions, BiPredicate<Position, Integer> slotIsSolved) {
        PieceSet set = whole.sets().get(0);
        String rest = whole.goal().pieces().substring(set.endSticker());
        Turn turn = whole.turns(Metric.CLOCKWISE).get(0);
        for (Position position : positions) {
            Position read = part.parsePosition(whole.format(position));
            assertThat(read.equals(part.goal()))
                    .isEqualTo(position.pieces().endsWith(rest)
                            && IntStream.range(0, set.size()).allMatch(slot -> slotIsSolved.test(position, slot)));
            assertThat(part.parsePosition(part.format(read))).isEqualTo(read);
            assertThat(part.parsePosition(whole.format(position.after(turn)))).isEqualTo(read.after(turn));
        }
    }
}
