package tsume.cli.twist;

import java.util.List;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Notes;
import tsume.engine.twist.format.tws.Scramble;
import tsume.engine.twist.format.tws.Scrambles;
import tsume.engine.twist.model.Puzzle;
import tsume.lab.twist.Unusable;

/** Reads what {@code twist solve} is given: positions, files with one a line, and scramble files. */
final class PositionArguments {
    private final Puzzle puzzle;
    private final Environment environment;

    PositionArguments(Puzzle puzzle, Environment environment) {
        this.puzzle = puzzle;
        this.environment = environment;
    }

    List<Scramble> read(String argument) {
        if (!InputText.looksLikeFile(argument) && !argument.matches("(?i).*\\w\\.(scr|tws|txt|csv|tsv)")) {
            return List.of(new Scramble(
                    null, Reading.ofArgument(environment, notes -> puzzle.parsePosition(argument, notes))));
        }
        String text = InputText.read(argument, environment);
        List<Scramble> scrambles = Reading.ofFile(
                argument,
                environment,
                notes -> Scrambles.recognises(text) ? new Scrambles(puzzle).file(text, notes) : lines(text, notes));
        if (scrambles.isEmpty()) {
            throw new Refusal(InputText.name(argument) + " is empty; give one position a line, such as "
                    + Unusable.quote(puzzle.format(puzzle.goal())));
        }
        return scrambles;
    }

    private List<Scramble> lines(String text, Notes notes) {
        // Splitting has noted the titles and comments, under the numbers that their lines have in the file.
        Notes ofMoves = puzzle.isFlat() ? new Notes() : notes;
        return puzzle.splitPositions(text, notes).stream()
                .map(line -> new Scramble(
                        null, Refusal.at("line " + line.number(), () -> puzzle.parsePosition(line.text(), ofMoves))))
                .toList();
    }
}
