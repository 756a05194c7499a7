package tsume.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Aligned columns under ruled headings. */
public final class Table {
    private static final String GAP = "  ";

    private final List<Column> columns = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    public Table left(String heading) {
        columns.add(new Column(heading, Columns::alignLeft));
        return this;
    }

    public Table right(String heading) {
        columns.add(new Column(heading, Columns::alignRight));
        return this;
    }

    public void row(Object... cells) {
        rows.add(Stream.of(cells).map(Object::toString).toList());
    }

    public List<String> lines() {
        int[] widths = IntStream.range(0, columns.size()).map(this::width).toArray();
        List<String> lines = new ArrayList<>();
        lines.add(line(widths, x -> columns.get(x).heading()));
        lines.add(line(widths, x -> columns.get(x).heading().isEmpty() ? "" : "─".repeat(widths[x])));
        rows.forEach(row -> lines.add(line(widths, row::get)));
        return lines;
    }

    private int width(int x) {
        return rows.stream()
                .mapToInt(row -> Columns.width(row.get(x)))
                .reduce(Columns.width(columns.get(x).heading()), Math::max);
    }

    private String line(int[] widths, IntFunction<String> cell) {
        return IntStream.range(0, widths.length)
                .mapToObj(x -> columns.get(x).align().apply(cell.apply(x), widths[x]))
                .collect(Collectors.joining(GAP))
                .stripTrailing();
    }

    private record Column(String heading, BiFunction<String, Integer, String> align) {}
}
