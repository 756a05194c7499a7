package tsume.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The ways in which people and programs write rows of cells. */
public enum PrintedForm {
    SPACED,
    CSV,
    QUOTED,
    TABS,
    JSON,
    INDENTED_JSON,
    PYTHON,
    PYTHON_LINES,
    NUMPY,
    NUMPY_REPR,
    C,
    MARKDOWN;

    public String print(List<List<String>> rows) {
        return switch (this) {
            case SPACED -> each(rows, "", " ", "", "\n");
            case CSV -> each(rows, "", ",", "", "\r\n");
            case QUOTED -> each(rows, "\"", "\";\"", "\"", "\n");
            case TABS -> each(rows, "", "\t", "", "\n");
            case JSON -> "[" + each(rows, "[\"", "\",\"", "\"]", ",") + "]";
            case INDENTED_JSON ->
                "{\n \"rows\": [\n" + each(rows, "  [\n   \"", "\",\n   \"", "\"\n  ]", ",\n") + "\n ]\n}";
            case PYTHON -> "board = [\n" + each(rows, "    ['", "', '", "'],", "\n") + "\n]";
            case PYTHON_LINES -> each(rows, "[", ", ", "]", "\n");
            case NUMPY -> "[" + each(rows, "[", " ", "]", "\n ") + "]";
            case NUMPY_REPR -> "array([" + each(rows, "[", ", ", "]", ",\n       ") + "], dtype=int8)";
            case C -> "int board[16][30] = {\n" + each(rows, "  {", ", ", "}", ",\n") + "\n};";
            case MARKDOWN ->
                "|   ".repeat(rows.get(0).size()) + "|\n"
                        + "|---".repeat(rows.get(0).size()) + "|\n" + each(rows, "| ", " | ", " |", "\n");
        };
    }

    public static String each(List<List<String>> rows, String open, String gap, String close, String between) {
        return rows.stream().map(row -> open + String.join(gap, row) + close).collect(joining(between));
    }

    public static String labels(int count, IntFunction<String> label, String gap) {
        return IntStream.range(0, count).mapToObj(label).collect(joining(gap));
    }

    /** One row loses a cell, or has one twice. */
    public static List<List<String>> withASlip(List<List<String>> rows, Random random) {
        List<List<String>> slipped = new ArrayList<>(rows);
        int y = random.nextBoolean() ? 0 : random.nextInt(rows.size());
        List<String> row = new ArrayList<>(rows.get(y));
        int x = random.nextInt(row.size());
        if (random.nextBoolean()) {
            row.remove(x);
        } else {
            row.add(x, row.get(x));
        }
        slipped.set(y, row);
        return slipped;
    }

    /** Harm that leaves every cell in the text: a note after a line, a line of words, or one bracket more or less. */
    public static String withClutter(String text, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int y = random.nextBoolean() ? 0 : random.nextInt(lines.size());
        String line = lines.get(y);
        int[] brackets = IntStream.range(0, line.length())
                .filter(i -> "[]{}".indexOf(line.charAt(i)) >= 0)
                .toArray();
        switch (random.nextInt(brackets.length > 0 ? 4 : 2)) {
            case 0 ->
                lines.set(
                        y,
                        line
                                + pick(
                                        random,
                                        " # first row",
                                        " #first",
                                        " // check this",
                                        ",very hard case",
                                        " <- 여기부터"));
            case 1 -> lines.add(y, pick(random, "saved on Monday", "# a note", "ここから下は未確認"));
            default -> {
                int at = brackets[random.nextInt(brackets.length)];
                lines.set(
                        y,
                        line.substring(0, at)
                                + line.substring(at, at + 1).repeat(2 * random.nextInt(2))
                                + line.substring(at + 1));
            }
        }
        return String.join("\n", lines);
    }

    public static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
