package tsume.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tsume.engine.Text;
import tsume.lab.twist.FlatDefinition;
import tsume.lab.twist.Unusable;
import tsume.lab.twist.tws.Scramble;
import tsume.lab.twist.tws.Scrambles;

/** Reads what {@code twist solve} is given: positions, files with one a line, and scramble files. */
final class PositionArguments {
    private final ChosenPuzzle puzzle;
    private final Environment environment;

    PositionArguments(ChosenPuzzle puzzle, Environment environment) {
        this.puzzle = puzzle;
        this.environment = environment;
    }

    List<Scramble> read(String argument) {
        if (!InputText.looksLikeFile(argument) && !argument.matches("(?i).*\\w\\.(scr|tws|txt|csv|tsv)")) {
            return List.of(new Scramble(null, puzzle.parse(argument)));
        }
        String text = InputText.read(argument, environment);
        List<Scramble> scrambles = Refusal.at(
                InputText.name(argument),
                () -> Scrambles.recognises(text) ? puzzle.scrambles().file(text) : lines(text));
        if (scrambles.isEmpty()) {
            throw new Refusal(InputText.name(argument) + " is empty; give one position a line, such as "
                    + Unusable.quote(puzzle.format(puzzle.definition().goal())));
        }
        return scrambles;
    }

    private List<Scramble> lines(String text) {
        List<String> lines = Text.split(Text.plain(text).replace("\r\n", "\n"), "\r\n");
        List<Integer> filled = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).matches("[\\s,;\"]*(#.*)?"))
                .boxed()
                .toList();
        List<Scramble> scrambles = new ArrayList<>();
        for (int next = 0; next < filled.size(); ) {
            int first = filled.get(next);
            next += Math.min(linesOfPosition(lines.get(first)), filled.size() - next);
            String position = String.join("\n", lines.subList(first, filled.get(next - 1) + 1));
            scrambles.add(new Scramble(null, Refusal.at("line " + (first + 1), () -> puzzle.parse(position))));
        }
        return scrambles;
    }

    /** A line that holds no more than a row starts a picture. */
    private int linesOfPosition(String firstLine) {
        return puzzle.flat()
                .map(FlatDefinition::puzzle)
                .filter(flat -> flat.cellsIn(firstLine) <= flat.grid().width()
                        && flat.cellsIn(firstLine) < flat.grid().slots())
                .map(flat -> flat.grid().height())
                .orElse(1);
    }
}
