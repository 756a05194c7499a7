package tsume.cli.shisen;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tsume.cli.common.Environment;
import tsume.engine.shisen.NamedBoard;

/** The FILE argument of the commands that read one board. */
final class BoardFile {
    @Parameters(index = "0", paramLabel = "FILE", description = LevelOptions.FILE)
    private String file;

    @Mixin
    private LevelOptions levels;

    NamedBoard read(Environment environment) {
        return levels.board(file, environment).named();
    }
}
