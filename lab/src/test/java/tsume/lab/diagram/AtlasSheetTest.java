package tsume.lab.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tsume.engine.trainer.PuzzleTables;
import tsume.engine.twist.format.FlatFormat;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.method.Method;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Picture;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;

class AtlasSheetTest {
    @Test
    void drawsEveryPositionWithItsPiecesAndArrows() throws Exception {
        Document sheet = sheet(Puzzles.named("utsuro"), 2, "Mates");
        assertThat(find(sheet, "count(//g[@data-position])")).isEqualTo("44");
        assertThat(find(sheet, "count(//g[@data-position]/g/circle)")).isEqualTo("176");
        assertThat(find(sheet, "count(//use[@href='#arrow'])")).isEqualTo("88");
    }

    @Test
    void putsAnAnticlockwiseArrowOnTheDiscToTurn() throws Exception {
        String arrow = "//g[@data-position='xG.x.B...KR.x..x']/g[use]";
        Document sheet = sheet(Puzzles.named("utsuro"), 1, "Mates");
        assertThat(find(sheet, arrow + "/@transform")).startsWith("translate(100 -100)");
        assertThat(find(sheet, arrow + "/use/@transform")).isEqualTo("scale(-1 1)");
    }

    @Test
    void aTapCarriesThePiecesRoundTheirDiscToTheirHomes() throws Exception {
        String diagram = "//g[@data-position='xG.x.B...KR.x..x']";
        Document sheet = sheet(Puzzles.named("utsuro"), 1, "Mates");
        assertThat(find(sheet, "count(" + diagram + "//animateTransform)")).isEqualTo("2");
        assertThat(find(sheet, diagram + "//@begin")).isEqualTo(find(sheet, diagram + "/@id") + ".click");
        assertThat(find(sheet, diagram + "//@values")).startsWith("100 -200;50 -187;13 -150;0 -100;0 -100");
    }

    @Test
    void labelsOtherPuzzlesPiecesAndKeepsTextAsText() throws Exception {
        Puzzle wheel = FlatFormat.parse("goal: AB/..\nA: A1 B1 B2 A2");
        Document sheet = sheet(wheel.withGoal(new Position("<&..")), 1, "</title><script>");
        assertThat(find(sheet, "//title")).isEqualTo("</title><script>");
        assertThat(find(sheet, "count(//text[.='<'])")).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<script>", "\"onload='", "]]>&amp;", "=1+1", "{{x}}", "동🀄", "a\u0001\uD800"})
    void anyNameStaysTextOnBothSheets(String name) throws Exception {
        Puzzle wheel = FlatFormat.parse("goal: long ./. .\nW: A1 B1 B2 A2");
        List<Move> moves = List.of(new Move(name, wheel.moves().get(0).permutation()));
        Puzzle puzzle = wheel.withMoves(moves).with(new Picture(wheel.grid(), List.of(name)));
        Method method = new Method(puzzle, Metric.QUARTER, List.of(new Target(puzzle.goal())), false);
        String shown = name.replace("\u0001\uD800", "\uFFFD\uFFFD");
        for (Document sheet : List.of(sheet(puzzle, 1, name), parse(MethodSheet.svg(method, name, name)))) {
            assertThat(find(sheet, "//title")).isEqualTo(shown);
            assertThat(find(sheet, "//g[@data-position]/g[circle]/text")).isEqualTo(shown);
            assertThat(find(sheet, "//@data-position")).contains(shown);
            assertThat(find(sheet, "count(//script | //@onload)")).isEqualTo("0");
        }
    }

    private static Document sheet(Puzzle puzzle, int depth, String title) throws Exception {
        PuzzleTables tables = PuzzleTables.of(puzzle, Metric.QUARTER);
        return parse(AtlasSheet.svg(tables.distances(), title, tables.casesAt(depth)));
    }

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)));
    }

    private static String find(Document sheet, String path) throws Exception {
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, sheet);
    }
}
