package tsume.engine.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tsume.engine.PrintedForm.pick;
import static tsume.engine.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.shisen.game.Category;

class BoardNotationTest {
    @Provide
    Arbitrary<Board> boards() {
        return RandomBoards.of(RandomBoards.sizes());
    }

    @Property(seed = "1")
    void aBoardReadsBackFromItsText(@ForAll("boards") Board board) {
        assertThat(Board.parse(board.toString())).isEqualTo(board);
        assertThat(Board.ofNumbered(board.toString())).isEqualTo(board);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1,1/",
                "1,,1",
                "1,1/2",
                "1, 1",
                "A,A",
                "01,1",
                "-1,1",
                "481,481",
                "12/12",
                "\"12/1",
                "\"12\",1"
            })
    void damageToAWrittenBoardIsRefused(String text) {
        assertThatThrownBy(() -> Board.ofNumbered(text)).isInstanceOf(BadInput.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AB./.BA",
                "aA-\n0Aa\n",
                "\uFEFFAB.\r\n\r\n.BA\r\n",
                "# A title, with a comma/slash, \"and a quote\nAB.\n.BA",
                "```text\nAB.\n.BA\n```",
                "#untitled\nAB.\n# the second row\n.BA",
                "My board\nsaved 12/25/2026\n\nAB.\n.BA",
                "사천성 1번\nA B .\n. B A",
                "문제 하나 둘 셋 넷 다섯\n동 서 .\n. 서 동",
                "Board 1,,,,\n,,,,\nA,B,,,\n,B,A,,\n,,,,",
                "\"# Mine, at last\",,\n,,\nA,B,\n,B,A",
                "east  west  --\n--    west  east",
                "east west —\n— west east",
                "A,B,\n,B,A\n,,\n",
                "A; B; 0/0; B; A",
                "A\tB\t\n\tB\tA",
                "A  B\t.\n.\tB  A",
                "\tA B .\t\n\t. B A",
                "AB.,,\n.BA,,",
                "\"AB.\"\n\".BA\"",
                "\"AB./.BA\"",
                "\"A\",\"B\",\"\"\n\"\",\"B\",\"A\"",
                "\"1,5\"; \"a \"\"b\"\"/c\" ;\n;\"a \"\"b\"\"/c\";\"1,5\"",
                "“red dragon” “white dragon” .\n. “white dragon” “red dragon”",
                "red dragon,white dragon,\n,white dragon,red dragon",
                "ＡＢ．／．ＢＡ",
                "東、西、・\n・、西、東",
                "사천./.천사",
                "🀄❤️./.❤🀄",
                "🇰🇷🇯🇵./.🇯🇵🇰🇷",
                "👨‍👩‍👧👍🏽./.👍🏽👨‍👩‍👧",
                "# B .\n. B #",
                "   A B C\n1  1 2 .\n2  . 2 1",
                "#,a,b,c\n1,x,y,\n2,,y,x",
                ",A,B,C\n1,x,y,\n2,,y,x"
            })
    void oneBoardHasManySpellings(String text) {
        assertThat(Board.parse(text)).isEqualTo(Board.of(new int[][] {{1, 2, 0}, {0, 2, 1}}));
    }

    @Property(seed = "7", tries = 500)
    void aDealReadsTheSameHoweverItWasSaved(@ForAll long seed) {
        Random random = new Random(seed);
        Board dealt =
                List.of(Category.values()).get(random.nextInt(3)).game(seed).deal();
        Board board = dealt.after(dealt.moves().get(0));
        List<IntFunction<String>> namings = List.of(
                kind -> Character.toString('가' + 28 * kind),
                kind -> Character.toString(0x1F000 + kind),
                kind -> Character.toString(kind <= 26 ? '@' + kind : 'F' + kind),
                kind -> kind % 9 + "mpsz".substring(kind / 10, kind / 10 + 1) + kind / 9);
        int naming = random.nextInt(namings.size());
        String gap = pick(random, naming < 3 ? "" : " ", "   ", ",", "; ", "\t");
        boolean sheet = !gap.isBlank() || gap.equals("\t");
        String quote = sheet ? pick(random, "", "\"") : "";
        String padding = sheet ? gap.repeat(random.nextInt(3)) : "";
        List<String> lines = new ArrayList<>(List.of(pick(random, "", "# Note", "My third board", "사천성 오늘의 문제")));
        for (int[] row : board.rows()) {
            lines.add(Arrays.stream(row)
                            .mapToObj(kind -> kind > 0 ? namings.get(naming).apply(kind) : sheet ? "" : ".")
                            .map(name -> quote + name + quote)
                            .collect(Collectors.joining(gap))
                    + padding);
        }
        lines.add(padding);
        String text = pick(random, "", "\uFEFF") + String.join(pick(random, "\n", "\r\n", "\r", "\n\n"), lines);
        assertThat(Board.parse(text).moves()).as(text).isEqualTo(board.moves());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            12 7/7 12           | 12,7/7,12
            12 A/A 12           | 1,2/2,1
            1 01                | 1,1
            A B/1 1             | 1,2/3,3
            BCDE~A..A           | 1,2,3,4/5,0,0,5
            xxxx~A..A           | 1,1,1,1/2,0,0,2
            # . .~A . A         | 1,0,0/2,0,2
            #..~A.A             | 1,0,0/2,0,2
            east,,~B,B,east     | 1,0,0/2,2,1
            --,,~B,B,.          | 0,0,0/1,1,0
            ,,~A,,A             | 0,0,0/1,0,1
            Easy/ABAB           | 1,2,3,4/5,6,5,6
            A puzzle~A.B.A      | 1,0,2,0,1
            """)
    void whatCanBeARowIsOne(String text, String board) {
        assertThat(Board.parse(text.replace('~', '\n'))).hasToString(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` ~# Only a title`  | EMPTY_BOARD  |
            ABC/AB              | RAGGED_ROW   | 1+2+AB+2+3
            AAB~~CC~DD          | RAGGED_ROW   | 1+1+AAB+3+2
            AABBCC~DD~EE        | RAGGED_ROW   | 1+1+AABBCC+6+2
            # note~A B~BA       | RAGGED_ROW   | 3+2+BA+1+2
            A,B~B~A,A           | RAGGED_ROW   | 2+2+B+1+2
            Easy~ABAB~BABA      | TITLE_OR_ROW | 1+Easy
            A,B~"B,A            | OPEN_QUOTE   | 2
            """)
    void namesTheLineAndTheCause(String text, Problem problem, String details) {
        assertRefused(
                () -> Board.parse(text.replace('~', '\n')),
                problem,
                details == null ? new String[0] : details.split("\\+"));
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertRefused(() -> Board.parse("A".repeat(31)), Problem.SIZE_OUT_OF_RANGE, "31x1", "30x16");
        assertRefused(() -> Board.parse("A/".repeat(17)), Problem.SIZE_OUT_OF_RANGE, "1x17", "30x16");
        assertRefused(() -> Board.parse("A".repeat(100_001)), Problem.TOO_LONG, "100001", "100000");
        assertRefused(() -> Board.parse("\n".repeat(100_000)), Problem.TOO_MANY_LINES, "100000");
        assertRefused(() -> Board.parse(",".repeat(16_384)), Problem.TOO_MANY_FIELDS, "1", "16384");
        assertRefused(() -> Board.parse("A " + "B".repeat(41)), Problem.LONG_NAME, "1", "B".repeat(41), "40");
        assertRefused(() -> Board.parse("AA\nA\u001B"), Problem.NOT_TEXT, "2");
        assertRefused(() -> Board.of(new int[][] {{-2}}), Problem.BAD_NUMBER, "-2", "0", "480");
    }

    @Test
    void keepsTheWritersNames() {
        NamedBoard named = NamedBoard.parse("中.中");
        assertThat(named.nameAt(Cell.parse("C1"))).isEqualTo("中");
        assertThat(named.nameAt(Cell.parse("B1"))).isEqualTo(".");
    }

    @Test
    void tokensReadBackAsTheirNames() {
        NamedBoard named = NamedBoard.parse("\"a, b\",\"1/2\",\"\"\"\"");
        String row = named.token(1) + " " + named.token(2) + " " + named.token(3);
        assertThat(NamedBoard.parse(row)).isEqualTo(named);
    }
}
