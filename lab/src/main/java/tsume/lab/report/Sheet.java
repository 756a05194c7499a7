package tsume.lab.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table. Its first column heads the rows. */
record Sheet(String caption, List<String> headings, List<Row> rows) {
    record Row(String heading, List<String> cells, boolean published) {}

    Sheet(String caption, String... headings) {
        this(caption, List.of(headings), new ArrayList<>());
    }

    void add(Object heading, Object... cells) {
        rows.add(new Row(heading.toString(), texts(cells), false));
    }

    void addPublished(Object heading, Object... cells) {
        rows.add(new Row(heading.toString(), texts(cells), true));
    }

    private static List<String> texts(Object... cells) {
        return Stream.of(cells).map(Object::toString).toList();
    }
}
