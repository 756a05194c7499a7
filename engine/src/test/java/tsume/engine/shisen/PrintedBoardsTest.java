package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.engine.PrintedForm.each;
import static tsume.engine.PrintedForm.labels;
import static tsume.engine.PrintedForm.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tsume.engine.BadInput;
import tsume.engine.PrintedForm;
import tsume.engine.Text;

/** Random boards, printed in each form and then damaged, give that board or a refusal, and never another board. */
class PrintedBoardsTest {
    private static final int SEEDS = 8_000;

    /** @param plain the name under which a kind is read */
    private record Naming(IntFunction<String> printed, IntFunction<String> plain, boolean packs) {
        static Naming of(boolean packs, IntFunction<String> name) {
            IntFunction<String> dotted = kind -> kind == 0 ? "." : name.apply(kind);
            return new Naming(dotted, dotted, packs);
        }

        static Naming numbers(IntFunction<String> printed) {
            return new Naming(printed, kind -> kind == 0 ? "." : Integer.toString(kind), false);
        }
    }

    private static final List<Naming> NAMINGS = List.of(
            Naming.numbers(Integer::toString),
            Naming.numbers(kind -> (kind < 10 ? "0" : "") + kind),
            Naming.numbers(kind -> kind + ".0"),
            Naming.numbers(kind -> kind < 10 ? kind + ".000e+00" : kind / 10 + "." + kind % 10 + "00e+01"),
            Naming.of(true, kind -> Character.toString(kind <= 26 ? '@' + kind : 'F' + kind)),
            Naming.of(true, kind -> Character.toString('가' + 28 * kind)),
            Naming.of(true, kind -> Character.toString(0x1F000 + kind)),
            Naming.of(false, kind -> kind % 9 + 1 + "mpszh".substring(kind / 9, kind / 9 + 1)));

    private record Sample(
            List<List<String>> names,
            List<List<String>> printed,
            Function<List<List<String>>, String> form,
            boolean packs) {
        static Sample of(Random random) {
            int width = 4 + random.nextInt(12);
            int height = 3 + random.nextInt(6);
            int kinds = 2 + random.nextInt(35);
            List<Integer> cells = new ArrayList<>(Collections.nCopies(width * height, 0));
            for (int pair = random.nextInt(cells.size() / 4); pair < cells.size() / 2; pair++) {
                cells.set(2 * pair, 1 + random.nextInt(kinds));
                cells.set(2 * pair + 1, cells.get(2 * pair));
            }
            Collections.shuffle(cells, random);
            Naming naming = NAMINGS.get(random.nextInt(NAMINGS.size()));
            Function<IntFunction<String>, List<List<String>>> rows = name -> IntStream.range(0, height)
                    .mapToObj(y -> cells.subList(y * width, (y + 1) * width).stream()
                            .map(name::apply)
                            .toList())
                    .toList();
            List<Function<List<List<String>>, String>> forms = new ArrayList<>();
            List.of(PrintedForm.values()).forEach(form -> forms.add(form::print));
            forms.add(body -> each(body, "", naming.packs() ? "" : "  ", "", "\n"));
            forms.add(body -> "[" + each(body, "", " ", "", "; ") + "]");
            forms.add(body -> labelled(body, "  " + labels(width, x -> Cell.columnName(x + 1), " "), 1, " "));
            forms.add(body -> labelled(body, "  " + labels(width, Integer::toString, " "), 0, " "));
            forms.add(body -> labelled(body, "," + labels(width, Integer::toString, ","), 0, ","));
            Function<List<List<String>>, String> form = forms.get(random.nextInt(forms.size()));
            String above = pick(random, "", "", "# Level 3\n", "Yesterday's lost puzzle\n", "```\n");
            return new Sample(
                    rows.apply(naming.plain()),
                    rows.apply(naming.printed()),
                    form.andThen(above::concat),
                    naming.packs());
        }

        private static String labelled(List<List<String>> rows, String header, int first, String gap) {
            return header + "\n" + labels(rows.size(), y -> first + y + gap + String.join(gap, rows.get(y)), "\n");
        }
    }

    @Test
    void everyFormReadsAsItsBoard() {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            Sample sample = Sample.of(random(seed));
            String text = sample.form().apply(sample.printed());
            try {
                assertThat(names(text)).as(text).isEqualTo(sample.names());
            } catch (BadInput bad) {
                throw new AssertionError(text, bad);
            }
        }
    }

    @Test
    void damageNeverGivesAnotherBoard() {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = random(seed);
            Sample sample = Sample.of(random);
            String text = switch (random.nextInt(5)) {
                case 0, 1 -> sample.form().apply(PrintedForm.withASlip(sample.printed(), random));
                case 2, 3 -> PrintedForm.withClutter(sample.form().apply(sample.printed()), random);
                default ->
                    sample.form().apply(withBlanksAs(sample.packs() ? "_" : pick(random, "_", "-1", "nan"), sample));
            };
            try {
                assertThat(names(text)).as(text).isEqualTo(sample.names());
            } catch (BadInput bad) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(SEEDS / 2, SEEDS);
    }

    private static Random random(int seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }

    private static List<List<String>> withBlanksAs(String mark, Sample sample) {
        return sample.printed().stream()
                .map(row -> row.stream()
                        .map(cell -> cell.equals(".") || Text.value(cell) == 0 ? mark : cell)
                        .toList())
                .toList();
    }

    private static List<List<String>> names(String text) {
        return NamedBoard.parse(text).rows();
    }
}
