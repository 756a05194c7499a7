package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            play                                 | 'play'           | serve, site, report, shisen, twist
            shisen dael                          | 'dael'           | deal, link
            shisen deal --sead 7                 | '--sead'         | --seed
            shisen deal easy                     | 'easy'           | remove it
            shisen deal --seed                   | --seed N         | --help
            shisen deal --seed --json            | --seed           | --help
            shisen deal --seed 1 --seed 2        | --seed           | keep one
            shisen deal --seed 1.5               | '1.5'            | whole number
            shisen deal --board huge             | 'huge'           | easy, normal, hard
            shisen deal --board 32x8             | 32x8             | 30x16
            shisen deal --board 3x3              | 3x3              | even
            shisen deal --dealer fair            | 'fair'           | spread, plain, uniform
            shisen deal --daily 2026-02-30       | '2026-02-30'     | YYYY-MM-DD
            shisen deal --daily --board easy     | --board          | leave out
            shisen deal --game -1                | '-1'             | from 0
            shisen deal --json=maybe             | 'maybe'          | --help
            shisen link - A1                     | CELL             | --help
            shisen link - A1 5                   | '5'              | B3
            shisen link - A1 F9                  | F9               | A1 to C1
            shisen link - A1 B1                  | B1               | holds a tile
            shisen link - A1 a1                  | A1               | different
            shisen moves @absent.txt             | '@absent.txt'    | no such file
            shisen simulate --games 0            | --games: '0'     | from 1
            shisen simulate --games 99999999999  | '99999999999'    | to 999999999
            shisen simulate --threads 0          | --threads: '0'   | from 1
            shisen simulate --policy best        | 'best'           | random, last-two, hint
            shisen simulate --board 5x5          | 5x5              | even
            twist census --metric slice          | 'slice'          | quarter, half, clockwise
            twist census --puzzle cube           | 'cube'           | utsuro
            twist census mine.txt                | 'mine.txt'       | --puzzle
            twist list                           | --depth          | --help
            twist list --depth 10                | '10'             | from 0 to 9
            twist solve ...GB..KR... GBKR        | 'GBKR'           | 16 cells, or 12
            twist solve ...GB..KY...             | 'Y'              | .GBKR
            twist solve G..x..B..KR.x..x         | G..x..B..KR.x..x | x..x.GB..KR.x..x
            twist solve G..GB..KR...             | 2 of piece G     | exactly 1
            serve --port 70000                   | '70000'          | 65535
            site                                 | DIR              | --help
            """)
    void namesTheValueAndTheMend(String line, String value, String mend) {
        assertThat(typing("A.A").run(line).refusal()).contains(value, mend);
    }

    @ParameterizedTest
    @CsvSource({"'', the board is empty", "ABC/AB, row 2", "A B/BA, 'BA'"})
    void namesTheFaultInABoard(String board, String fault) {
        assertThat(typing(board).run("shisen moves -").refusal()).contains("standard input", fault);
    }

    @Test
    void refusesAFileThatCannotBeRead() {
        assertThat(tsume("shisen moves", folder).refusal()).contains(folder.toString(), "name a text file");
    }

    @Test
    void refusesAHugeFile() throws IOException {
        Path file = Files.write(folder.resolve("huge.txt"), new byte[(1 << 20) + 1]);
        assertThat(tsume("shisen moves", file).refusal()).contains("huge.txt", "1 MiB");
    }

    @Test
    void refusesAnotherEncoding() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.txt"), "A.A", java.nio.charset.StandardCharsets.UTF_16);
        assertThat(tsume("shisen moves", file).refusal()).contains("wide.txt", "save it as UTF-8");
    }

    @Test
    void keepsToOneLineWhateverTheValueHolds() {
        assertThat(tsume("shisen moves", folder.resolve("two\nlines")).refusal())
                .contains("two lines");
    }

    @Test
    void refusesAnEmptyListOfPositions() {
        assertThat(tsume("twist solve -").refusal()).contains("one position a line");
    }
}
