package tsume.cli.shisen;

import picocli.CommandLine.Parameters;
import tsume.cli.common.Environment;
import tsume.cli.common.InputText;
import tsume.cli.common.Reading;
import tsume.engine.shisen.NamedBoard;

/** The FILE argument of the commands that read a board. */
final class BoardFile {
    @Parameters(index = "0", paramLabel = "FILE", description = "A board, one row a line, or - for standard input.")
    private String file;

    NamedBoard read(Environment environment) {
        return read(file, environment);
    }

    static NamedBoard read(String file, Environment environment) {
        String text = InputText.read(file, environment);
        return Reading.ofFile(file, environment, notes -> NamedBoard.parse(text, notes));
    }
}
