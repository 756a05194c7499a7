package tsume.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tsume.engine.shisen.Action;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Size;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.MethodNotation;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Puzzle;

/** Each reader either refuses damaged text with a {@link BadInput}, or gives a value that it can write and read back. */
class DamagedInputTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final int SEEDS = 3_000;

    record Notation<T>(Function<String, T> read, Function<T, String> write, List<String> samples) {}

    private static <T> Named<Notation<T>> notation(
            String name, Function<String, T> read, Function<T, String> write, String... samples) {
        return Named.of(name, new Notation<>(read, write, List.of(samples)));
    }

    static Stream<Named<? extends Notation<?>>> notations() {
        return Stream.of(
                notation(
                        "board",
                        Board::parse,
                        Board::toString,
                        "AB./.BA",
                        "My board\n# note\n1 2 .\n. 2 1",
                        "Title,,\n\"a,b\",B,\n,B,\"a,b\"\n,,",
                        "  A B\n1 1 2\n2 2 1",
                        "\"12\"/7/\"12\"/7"),
                notation("cell", Cell::parse, Cell::toString, "AD16", "b3"),
                notation("size", Size::parse, Size::toString, "18x8", "hard"),
                notation("day", Day::parse, Day::toString, "2026-12-25"),
                notation("seed", Rng::parseSeed, String::valueOf, "-1234567"),
                notation("actions", Action::parseAll, all -> Text.join(" ", all), "A1-D1 hint:B2-B3 undo"),
                notation("turn", text -> UTSURO.parseTurn(text, Metric.HALF), String::valueOf, "NW'", "se2"),
                notation("puzzle name", Puzzles::named, puzzle -> puzzle.name(), "twiddle-4x3", "utsuro"),
                notation(
                        "position",
                        UTSURO::parsePosition,
                        UTSURO::format,
                        "x..x.GB..KR.x..x",
                        "Mine\nx . . x\n. 緑 青 .\n. 黒 赤 .\nx . . x",
                        ",,,\n,G,B,\n,\"K\",R,\n,,,\n"),
                notation(
                        "list of positions",
                        text -> UTSURO.splitPositions(text, new Notes()).stream()
                                .map(line -> UTSURO.format(UTSURO.parsePosition(line.text())))
                                .toList(),
                        all -> Text.join("\n", all),
                        "position\n...GB..KR...\nx..x\n.GB.\n.KR.\nx..x\n# end"),
                notation(
                        "stages",
                        text -> MethodNotation.write(UTSURO, MethodNotation.read(UTSURO, text, UTSURO.goal())),
                        text -> text,
                        "BG,KR",
                        "x..x...B....x..x,G"),
                notation(
                        "definition",
                        FlatFormat::parse,
                        FlatFormat::write,
                        FlatFormat.write(UTSURO),
                        "Wheel,,\ngoal:,,\n\"🍎\",10,\n,가,\nW:,A1,B1,B2"));
    }

    @ParameterizedTest
    @MethodSource("notations")
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    <T> void damagedTextGivesAValueOrARefusal(Notation<T> notation) {
        int refused = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            String text = Damage.to(notation.samples(), seed * 0x9E3779B97F4A7C15L);
            T value;
            try {
                value = notation.read().apply(text);
            } catch (BadInput bad) {
                assertThat(bad.getMessage()).as(text).hasLineCount(1);
                refused++;
                continue;
            } catch (RuntimeException crash) {
                throw new AssertionError(text, crash);
            }
            assertThat(notation.read().apply(notation.write().apply(value)))
                    .as(text)
                    .isEqualTo(value);
        }
        assertThat(refused).isStrictlyBetween(0, SEEDS);
    }
}
