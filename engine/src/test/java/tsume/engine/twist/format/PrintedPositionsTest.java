package tsume.engine.twist.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.PrintedForm.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.PrintedForm;
import tsume.engine.Text;
import tsume.engine.text.Symbols;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Random positions and lists, printed in each form and then damaged, give those positions or a refusal. */
class PrintedPositionsTest {
    private static final int SEEDS = 2_000;
    private static final List<PrintedForm> FORMS = List.of(PrintedForm.values());
    private static final List<Puzzle> PUZZLES = List.of(
            Puzzles.named("utsuro"),
            Puzzles.named("utsuro"),
            Puzzles.named("twiddle-3x3"),
            Puzzles.named("twiddle-4x3"));

    @Test
    void aPositionIsItselfOrRefused() {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Puzzle puzzle = PUZZLES.get(random.nextInt(PUZZLES.size()));
            Position position = scrambled(puzzle, random);
            PrintedForm form = FORMS.get(random.nextInt(FORMS.size()));
            String title = pick(random, "", "# Mine\n", "Saved from the solver\n");
            String text = title + form.print(rows(puzzle, position));
            assertThat(puzzle.parsePosition(text)).as(text).isEqualTo(position);
            String damaged = random.nextBoolean()
                    ? title + form.print(PrintedForm.withASlip(rows(puzzle, position), random))
                    : PrintedForm.withClutter(text, random);
            refused += refusals(() -> puzzle.parsePosition(damaged), position, damaged);
        }
        assertThat(refused).isStrictlyBetween(SEEDS / 2, SEEDS);
    }

    @Test
    void aListIsWholeOrRefused() {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Puzzle puzzle = PUZZLES.get(random.nextInt(PUZZLES.size()));
            List<Position> positions = new ArrayList<>();
            List<String> texts = new ArrayList<>();
            for (int i = 2 + random.nextInt(3); i > 0; i--) {
                Position position = scrambled(puzzle, random);
                positions.add(position);
                texts.add(
                        random.nextInt(3) > 0
                                ? puzzle.format(position)
                                : PrintedForm.CSV.print(rows(puzzle, position)));
            }
            String title = pick(random, "", "position\n");
            assertThat(list(puzzle, title + Text.join("\n", texts))).isEqualTo(positions);
            String first = texts.get(0);
            texts.set(
                    0,
                    switch (random.nextInt(3)) {
                        case 0 -> first.replace(".", pick(random, "_", "-", "o", "0"));
                        case 1 ->
                            new StringBuilder(first)
                                    .deleteCharAt(random.nextInt(first.length()))
                                    .toString();
                        default -> PrintedForm.withClutter(first, random);
                    });
            String damaged = title + Text.join("\n", texts);
            refused += refusals(() -> list(puzzle, damaged), positions, damaged);
        }
        assertThat(refused).isStrictlyBetween(SEEDS / 4, SEEDS);
    }

    private static <T> int refusals(Supplier<T> reader, T wanted, String text) {
        try {
            assertThat(reader.get()).as(text).isEqualTo(wanted);
            return 0;
        } catch (BadInput bad) {
            return 1;
        }
    }

    private static List<Position> list(Puzzle puzzle, String text) {
        return puzzle.splitPositions(text, new Notes()).stream()
                .map(line -> puzzle.parsePosition(line.text()))
                .toList();
    }

    private static Position scrambled(Puzzle puzzle, Random random) {
        List<Turn> turns = puzzle.turns(Metric.QUARTER);
        return puzzle.goal()
                .after(random.ints(30, 0, turns.size()).mapToObj(turns::get).toList());
    }

    private static List<List<String>> rows(Puzzle puzzle, Position position) {
        return puzzle.picture().rows(position).stream()
                .map(row -> row.contains(" ") ? Text.words(row) : Symbols.of(row))
                .toList();
    }
}
