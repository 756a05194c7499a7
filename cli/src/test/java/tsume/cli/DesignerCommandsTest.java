package tsume.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tsume.cli.Session.tsume;
import static tsume.cli.Session.typing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import tools.jackson.jr.ob.JSON;

class DesignerCommandsTest {
    private static final String MOAT = "level: Moat\nslide: left\nwall: #\nkinds: 4\nlayout:\noooooo\no#..#o\noooooo\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A#A       | --wall #                 | [[A1, C1]]
            A#A       | --wall # --border closed | []
            A#A       | --wall # --bends 1       | []
            A,-1,A    | --empty -1 --bends 1     | [[A1, C1]]
            AB        | --same A,B               | [[A1, B1]]
            .A.A      | --slide left             | [[A1, B1]]
            AA/..     | --gravity                | [[A2, B2]]
            """)
    void everyRuleReachesTheMoves(String board, String options, String moves) {
        assertThat(typing(board).run("shisen moves - --json " + options).json().get("moves"))
                .hasToString(moves);
    }

    @Test
    void linkDrawsWallsAndNamesTheLimitOfBends() {
        assertThat(typing("A rock A")
                        .run("shisen link - A1 C1 --wall rock --bends 1")
                        .answer())
                .contains("[A] rock    [A]", "has 2 bends, and 1 is the most allowed");
    }

    @Test
    void aDealKeepsItsRulesAndWallsInBothForms() throws IOException {
        Path moat = file("moat.txt", MOAT);
        String deal = "shisen deal --seed 3 --same 1,2 --bends 3";
        assertThat(tsume(deal + " --json --layout", moat).json())
                .containsEntry("walls", List.of("B2", "E2"))
                .containsEntry("slide", "left")
                .hasEntrySatisfying(
                        "rows",
                        rows -> assertThat(((List<?>) rows).get(1).toString()).matches("\\[\\d, 0, 0, 0, 0, \\d]"));
        Map<String, Object> solved = typing(tsume(deal + " --layout", moat).answer())
                .run("shisen solve - --json")
                .json();
        assertThat(solved).containsEntry("verdict", "solvable");
        assertThat(typing(tsume(deal + " --json --layout", moat).answer())
                        .run("shisen solve - --json")
                        .json())
                .isEqualTo(solved);
    }

    @Test
    void saysWhenAnOptionContradictsTheFile() {
        Session.Result result = typing("border: closed\nboard: ABAB").run("shisen moves - --json --border open");
        assertThat(result.err()).contains("line 1 says 'border: closed'", "open, which was used");
        assertThat(result.out()).contains("[\"A1\",\"C1\"]");
    }

    @Test
    void suggestsAWallForAnOddCount() {
        assertThat(typing("A#A").run("shisen solve -").out()).contains("If # is a wall, say so with --wall '#'.");
        assertThat(typing("AXA").run("shisen grade - --json").out()).contains("\"advice\":\"--wall X\"");
    }

    @Test
    void namesOneKindThatWallsKeepApart() {
        assertThat(typing("A#A").run("shisen solve - --wall # --border closed").answer())
                .startsWith("Unsolvable: the tiles of kind A cannot all be paired");
    }

    @Test
    void gradesAFolderInTheOrderOfItsNumbers() throws IOException {
        file("level-10.txt", "level: Lost\nAB/BA\nlevel: Won\nAA/BB");
        file("level-9.txt", "AABB");
        assertThat(jsonLines(tsume("shisen grade --json", folder).answer()))
                .map(line -> line.get("level") + " " + line.get("name") + " " + line.get("verdict") + " "
                        + line.get("randomWins"))
                .containsExactly("1  solvable 1.0", "2 Lost unsolvable 0.0", "3 Won solvable 1.0");
        assertThat(tsume("shisen moves", folder).refusal()).contains("3 levels", "--level N");
        assertThat(tsume("shisen moves --level 2", folder).answer()).contains("stuck");
    }

    @Test
    void aGeneratedPackGradesAsItSays() {
        String generate = "shisen generate --board 6x4 --slide up --count 3 --random-wins 20-80% --seed 1";
        String made = tsume(generate + " --json").answer();
        List<Double> shares = shares(made);
        assertThat(shares)
                .hasSize(3)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .allMatch(share -> share >= 0.2 && share <= 0.8);
        for (String pack : List.of(made, tsume(generate).answer())) {
            assertThat(shares(typing(pack).run("shisen grade - --json").answer()))
                    .isEqualTo(shares);
        }
    }

    @Test
    void aSimulatedGameFailsAtOnceIfWallsLeaveNoShuffle() throws IOException {
        Path csv = folder.resolve("games.csv");
        Map<String, Object> summary = typing("o#o/ooo/o#.")
                .run("shisen simulate --layout - --wall # --kinds 1 --bends 1 --games 200 --seed 1 --json --csv", csv)
                .json();
        assertThat((int) summary.get("failed")).isBetween(1, 199);
        assertThat(Files.readAllLines(csv))
                .filteredOn(row -> row.contains("false"))
                .hasSize((int) summary.get("failed"))
                .allMatch(row -> row.matches(".*,false,0,\\d,1,open,none"));
    }

    @Test
    void aSurveysRowIsTheUnslidDealUnderTheSlide() throws IOException {
        Path shape = file("shape.txt", "o.oo/oooo/oo.o/oooo");
        Path csv = folder.resolve("deals.csv");
        String options = " --kinds 7 --seed 2 --border closed";
        tsume("shisen survey --deals 12 --slide left" + options + " --layout " + shape + " --csv", csv)
                .answer();
        List<String> rows = Files.readAllLines(csv).subList(1, 13);
        assertThat(rows).anyMatch(row -> row.contains(",solvable")).anyMatch(row -> row.contains(",unsolvable"));
        for (int game = 0; game < rows.size(); game++) {
            String dealt = tsume("shisen deal --dealer uniform --game " + game + options + " --layout", shape)
                    .answer();
            assertThat(rows.get(game))
                    .contains(","
                            + typing(dealt)
                                    .run("shisen solve - --slide left --json")
                                    .json()
                                    .get("verdict"));
        }
    }

    @Test
    void edgesCountsUnderTheRules() {
        assertThat(tsume("shisen edges --board easy --border closed --json").json())
                .containsEntry("top", Map.of("tiles", 8, "pairs", 28, "linked", 7));
    }

    @Test
    void drawsNamesAsTextAndEveryMoveOnce() throws Exception {
        String level = "level: <script>&\nwall: #\nslide: left\nboard:\n<b> # <b> &\nx x & .";
        Document board = svg(typing(level).run("shisen draw -").answer());
        assertThat(value(board, "//title")).isEqualTo("<script>&");
        assertThat(value(board, "//g[@data-cell='C1']")).isEqualTo("<b>");
        assertThat(value(board, "//@data-wall")).isEqualTo("B1");
        assertThat(value(board, "count(//script | //b | //polyline)")).isEqualTo("0");
        assertThat(value(svg(typing(level).run("shisen draw - --solution").answer()), "count(//polyline)"))
                .isEqualTo("3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ooo       | deal --layout -                             | 3x1 has an odd number
            oo/o.     | survey --layout -                           | 3 places, an odd number
            o#o       | simulate --layout - --wall # --border closed | without a partner
            oo        | deal --layout - --board easy                | leave out --board or --layout
            oo        | deal --kinds 43                             | at most 42
            oo        | deal --wall #                               | name one with --layout
            oo        | deal --same A,B                             | 'A' is not allowed
            oo        | deal --daily --slide up                     | leave out --slide
            AA        | solve - --slide sideways                    | columns-in, columns-out
            AA        | solve - --slide up --gravity                | keep one
            AA        | solve - --bends 4                           | --bends: '4'
            AA        | solve - --wall x --empty x                  | two meanings
            AA        | solve - --level 2                           | has no level 2
            AB/BA     | draw - --solution                           | has no solution
            AA        | generate --random-wins 20-40                | '20-40' is not a range
            AA        | generate --board 2x2 --trap                 | about 100% of the time
            """)
    void refusesInOneLine(String input, String line, String cause) {
        assertThat(typing(input).run("shisen " + line).refusal()).contains(cause);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static List<Map<String, Object>> jsonLines(String text) {
        return text.lines().map(JSON.std::mapFrom).toList();
    }

    private static List<Double> shares(String text) {
        return jsonLines(text).stream()
                .map(line -> (Double) line.get("randomWins"))
                .toList();
    }

    private static Document svg(String text) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static String value(Document document, String path) throws Exception {
        return XPathFactory.newInstance().newXPath().evaluate(path, document);
    }
}
