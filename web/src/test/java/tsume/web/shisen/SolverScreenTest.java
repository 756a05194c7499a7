package tsume.web.shisen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.solver.Traps;
import tsume.web.FakeHost;

class SolverScreenTest {
    private SolverScreen screen = new SolverScreen(() -> 0);

    @ParameterizedTest
    @CsvSource({"AB/BA,locked", "ABA,odd-count", "ABBA,solvable"})
    void aBoardGetsAVerdict(String tiles, String outcome) {
        assertThat(ask("solve", "tiles=" + tiles).get("outcome").asString()).isEqualTo(outcome);
    }

    @Test
    void aMistypedTileBlamesBothKindsThatItLeftOdd() {
        JsonNode verdict = ask("solve", "tiles=A B C\nC D A");
        assertThat(verdict.get("culprits").valueStream().map(kind -> verdict.at("/names/" + kind)))
                .extracting(JsonNode::asString)
                .containsExactly("B", "D");
    }

    @ParameterizedTest
    @CsvSource({
        "tiles=ABAB,solvable",
        "tiles=ABAB&bends=1,unsolvable",
        "tiles=ABAB&border=closed,unsolvable",
        "tiles=AB/BA,unsolvable",
        "tiles=AB/BA&bends=3,solvable",
        "tiles=AB./.BA&border=closed,solvable",
        "tiles=AB./.BA&border=closed&slide=left,unsolvable",
        "tiles=A#A,unsolvable",
        "tiles=A#A&wall=#,solvable",
        "tiles=A#A&wall=#&border=closed,unsolvable",
        "tiles=AxA&empty=x&border=closed,solvable",
        "'tiles=AB/CD&same=A,B',unsolvable",
        "'tiles=AB/CD&same=A,B&same=C,D',solvable"
    })
    void eachRuleReachesTheVerdict(String query, String verdict) {
        assertThat(ask("solve", query.split("&")).has("frames") ? "solvable" : "unsolvable")
                .isEqualTo(verdict);
    }

    @Test
    void aBoardOfPicturesIsPlayedWithThem() {
        Player player = new Player(new FakeHost("2026-12-25T03:00:00Z"));
        JsonNode game = player.open(ask("solve", "tiles=🍎🍎🀄🀄").get("query").asString());
        assertThat(game.get("names")).extracting(JsonNode::asString).containsExactly("🍎", "🀄");
    }

    @Test
    void theDrawingShowsASlideWithoutMakingIt() {
        JsonNode read = ask("read", "tiles=.A.A", "slide=left");
        assertThat(read.get("kinds")).hasToString("[0,1,0,1]");
        assertThat(read.at("/sliding/slide").asString()).isEqualTo("left");
    }

    @Test
    void anOddHashIsOfferedAsAWallUntilItIsOne() {
        assertThat(ask("read", "tiles=A#A").get("likelyWall").asString()).isEqualTo("#");
        assertThat(ask("read", "tiles=A#A", "wall=#").get("likelyWall").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "tiles=A B A,A # A,#",
        "tiles=# B #,'\"#\" W1 \"#\"',W1",
        "tiles=A B X&wall=X,A X X,",
        "tiles=1 2 -1&empty=-1,1 # .,#"
    })
    void aDrawnWallGetsANameThatMeansNothingElse(String query, String text, String wall) {
        JsonNode edited = ask("edit", (query + "&edit=wall&cell=B1").split("&"));
        assertThat(edited.get("text").asString()).containsIgnoringWhitespaces(text);
        assertThat(edited.get("wall").stringValue(null)).isEqualTo(wall);
    }

    @Test
    void paintingKeepsTheFacesOfAGroupApart() {
        JsonNode edited = ask("edit", "tiles=A B C .", "same=A,B", "edit=paint", "cell=D1", "name=C");
        assertThat(edited.get("text").asString()).isEqualTo("A B C C");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiles=AAB/B..&gravity=1",
                "tiles=A#B./A.#B/CD..&wall=#&same=C,D&slide=rows-in&bends=3",
                "tiles=A.B/A#B&wall=#&border=closed&bends=1"
            })
    void aSolutionClearsTheGameThatItOffers(String query) {
        JsonNode solution = ask("solve", query.split("&"));
        Player player = new Player(new FakeHost("2026-12-25T03:00:00Z"));
        JsonNode game = player.open(solution.get("query").asString());
        for (JsonNode cells : solution.get("frames").findValues("cells")) {
            game = player.act(cells.get(0).asString() + "-" + cells.get(1).asString());
        }
        assertThat(game.get("status").asString()).isEqualTo("won");
    }

    @ParameterizedTest
    @CsvSource({
        "'',14999,solvable,",
        "'',15000,undecided,60",
        "seconds=60,15000,solvable,",
        "seconds=240,240000,undecided,240"
    })
    void runningOutOfTimeIsNoVerdictAndOffersALongerTry(String limit, int millis, String outcome, Integer next) {
        int[] readings = {0};
        screen = new SolverScreen(() -> readings[0]++ == 0 ? 0 : millis);
        JsonNode reply = ask("solve", "tiles=" + Traps.generate(1, 5).board(), limit);
        assertThat(reply.get("outcome").asString()).isEqualTo(outcome);
        assertThat(reply.has("nextSeconds") ? reply.get("nextSeconds").asInt() : null)
                .isEqualTo(next);
    }

    @Test
    void aBrushKeepsItsNameWhenTheKindsAreNumberedAnew() {
        assertThat(paint(paint("A B C D\nD C B A", "A1", "D"), "B1", "D")).isEqualTo("D D C D\nD C B A");
    }

    @Test
    void aNameCanBePaintedAfterItsLastTileWasErased() {
        String erased = paint("A B B", "A1", "");
        assertThat(erased).isEqualTo(". B B");
        assertThat(paint(erased, "C1", "A")).isEqualTo(". B A");
    }

    @Test
    void aTapThatChangesNothingLeavesTheTextAsTyped() {
        assertThat(paint("# mine\nAB/BA", "A1", "A")).isEqualTo("# mine\nAB/BA");
    }

    @Test
    void anEditThatDropsACommentSaysSo() {
        assertThat(ask("read", "tiles=# mine\nAB/BA").at("/notes/0/key").asString())
                .isEqualTo("comment");
        assertThat(ask("edit", "tiles=# mine\nAB/BA", "edit=clear").get("lossy").asBoolean())
                .isTrue();
        assertThat(ask("edit", "tiles=AB/BA", "edit=clear").get("lossy").asBoolean())
                .isFalse();
    }

    @Test
    void anUnreadableTextIsNeverEdited() {
        assertThatThrownBy(() -> paint("A B C\nA B\nC A B", "A1", "B")).isInstanceOf(BadInput.class);
    }

    @ParameterizedTest
    @CsvSource({
        "width,3,A B ./B A .",
        "width,1,'\"A\"/\"B\"'",
        "height,1,A B",
        "height,3,A B/B A/. .",
        "clear,0,. ./. ."
    })
    void resizingKeepsTheCornerAndItsNames(String edit, int cells, String rows) {
        assertThat(ask("edit", "tiles=AB/BA", "edit=" + edit, "cells=" + cells)
                        .get("text")
                        .asString())
                .isEqualTo(rows.replace('/', '\n'));
    }

    @Test
    void thePaletteHasTheBoardsOwnNamesInOrderOrElseEveryFace() {
        assertThat(ask("read", "tiles=C A B A").get("palette"))
                .hasToString("{\"names\":[\"A\",\"B\",\"C\"],\"own\":true}");
        assertThat(ask("read", "tiles=").at("/palette/names")).hasSize(36);
        assertThat(ask("read", "tiles=99 2 2 99").at("/palette/names/36").asString())
                .isEqualTo("99");
    }

    @ParameterizedTest
    @CsvSource({"AB/BA,true", "'\"a/b\" c c \"a/b\"',false"})
    void onlyTheSlashesBetweenRowsBecomeLines(String tiles, boolean split) {
        assertThat(ask("read", "tiles=" + tiles).get("inLines").asString())
                .isEqualTo(split ? tiles.replace('/', '\n') : tiles);
    }

    /** Small boards of these names often look like a title, a comment or a table's labels. */
    @ParameterizedTest
    @ValueSource(strings = {"1|2|3|12", "A|B|1|2", "#|x|dragon", "red dragon|a, b|🀄|동|\"|a/b"})
    void anEditedTextIsAlwaysReadAsTheBoardThatWasDrawn(String palette) {
        List<String> brushes = new ArrayList<>(List.of(palette.split("\\|")));
        brushes.add("");
        Rng rng = new Rng(1, 0);
        for (String blank : List.of(".", ". . .", ".\n.\n.", ". .\n. .", ". . .\n. . .\n. . .")) {
            String text = blank;
            for (int taps = 0; taps < 80; taps++) {
                NamedBoard before = NamedBoard.parse(text);
                List<Cell> cells = Board.parse(blank.replace('.', '1')).tiles();
                Cell cell = rng.pick(cells);
                String name = rng.pick(brushes);
                JsonNode edited = ask("edit", "tiles=" + text, "edit=paint", "cell=" + cell, "name=" + name);
                text = edited.get("text").asString();
                List<String> drawn = cells.stream()
                        .map(at -> !at.equals(cell) ? before.nameAt(at) : name.isEmpty() ? "." : name)
                        .toList();
                NamedBoard after = NamedBoard.parse(text);
                List<String> read = cells.stream().map(after::nameAt).toList();
                assertThat(after.board().size())
                        .as(text)
                        .isEqualTo(before.board().size());
                assertThat(read.stream().map(read::indexOf).toList())
                        .as(text)
                        .isEqualTo(drawn.stream().map(drawn::indexOf).toList());
                if (!edited.get("lossy").asBoolean()) {
                    assertThat(read).as(text).isEqualTo(drawn);
                }
            }
        }
    }

    @Test
    void aTextWithDrawnWallsIsAlwaysReadAsItWasDrawn() {
        Rng rng = new Rng(2, 0);
        for (String blank : List.of(".", ". . .", ".\n.\n.", ". .\n. .", ". . .\n. . .\n. . .")) {
            List<Cell> cells = Board.parse(blank.replace('.', '1')).tiles();
            List<String> legend = new ArrayList<>();
            Set<String> walls = new HashSet<>();
            String text = blank;
            for (int taps = 0; taps < 80; taps++) {
                Cell cell = rng.pick(cells);
                String name = rng.pick(List.of("wall", "wall", "A", "1", "dragon", ""));
                String tool = name.equals("wall") ? "edit=wall" : "edit=paint";
                JsonNode edited = ask("edit", with(legend, "tiles=" + text, tool, "cell=" + cell, "name=" + name));
                text = edited.get("text").asString();
                if (!edited.get("wall").isNull()) {
                    legend.add("wall=" + edited.get("wall").asString());
                }
                walls.remove(cell.toString());
                if (name.equals("wall")) {
                    walls.add(cell.toString());
                }
                assertThat(ask("read", with(legend, "tiles=" + text)).get("walls"))
                        .as(text)
                        .extracting(JsonNode::asString)
                        .containsExactlyInAnyOrderElementsOf(walls);
            }
        }
    }

    private static String[] with(List<String> legend, String... params) {
        return Stream.concat(legend.stream(), Stream.of(params)).toArray(String[]::new);
    }

    private String paint(String tiles, String cell, String name) {
        return ask("edit", "tiles=" + tiles, "edit=paint", "cell=" + cell, "name=" + name)
                .get("text")
                .asString();
    }

    private JsonNode ask(String command, String... params) {
        return JsonMapper.shared()
                .readTree(new SolverScreenCommands(screen)
                        .handle(command, new Params(List.of(params)))
                        .toString());
    }
}
