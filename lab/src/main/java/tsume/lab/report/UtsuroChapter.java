package tsume.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tsume.lab.Figures.decimal;
import static tsume.lab.Figures.whole;

import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;
import tsume.lab.diagram.DiagramWriter;

/** The charts, tables and figures that the template's Utsuro chapter asks for by name. */
final class UtsuroChapter {
    private static final Puzzle PUZZLE = Puzzles.named("utsuro");

    private final Distances quarter = new Distances(PUZZLE, Metric.QUARTER);
    private final Distances half = new Distances(PUZZLE, Metric.HALF);
    private final Distances clockwise = new Distances(PUZZLE, Metric.CLOCKWISE);
    private final Symmetries symmetries = new Symmetries(PUZZLE, Metric.QUARTER);

    String positions() {
        return whole(everyPosition().size());
    }

    String cases() {
        return whole(symmetries.classes(everyPosition()).size());
    }

    String withAChoice() {
        return whole(everyPosition().stream()
                .filter(position -> quarter.bestTurns(position).size() > 1)
                .count());
    }

    int greatest() {
        return quarter.greatest();
    }

    String mean() {
        return mean(quarter);
    }

    List<BarChart> distanceCharts() {
        return List.of(
                chart("Quarter turns", quarter), chart("Half turns too", half), chart("Clockwise only", clockwise));
    }

    Sheet distances() {
        Sheet sheet = new Sheet(
                "Positions at each distance from the goal",
                "Moves",
                "Quarter turns",
                "Their cases",
                "Half turns too",
                "Clockwise only");
        for (int distance = 0; distance <= clockwise.greatest(); distance++) {
            sheet.add(
                    distance,
                    cell(count(quarter, distance)),
                    cell(distance > greatest() ? 0 : casesAt(distance).size()),
                    cell(count(half, distance)),
                    cell(count(clockwise, distance)));
        }
        return sheet;
    }

    record Plate(String title, List<Picture> pictures) {}

    /** With an SVG document in base 64, which keeps its ids apart from the page's. */
    record Picture(String position, String solution, String svg) {}

    List<Plate> nearest() {
        return List.of(plate("Mate in 1: every position", quarter.positionsAt(1)), plateOfCases(2));
    }

    Plate farthest() {
        return plateOfCases(greatest());
    }

    int farthestCount() {
        return count(quarter, greatest());
    }

    private Plate plateOfCases(int distance) {
        List<Position> examples =
                casesAt(distance).stream().map(members -> members.get(0)).toList();
        return plate(
                "Mate in " + distance + ": " + count(quarter, distance) + " positions in " + examples.size() + " cases",
                examples);
    }

    private Plate plate(String title, List<Position> positions) {
        return new Plate(title, positions.stream().map(this::picture).toList());
    }

    private Picture picture(Position position) {
        List<Turn> solution = quarter.solve(position);
        byte[] svg = DiagramWriter.svg(PUZZLE, position, solution).getBytes(UTF_8);
        return new Picture(
                PUZZLE.format(position),
                Text.join(" ", solution),
                Base64.getEncoder().encodeToString(svg));
    }

    private List<List<Position>> casesAt(int distance) {
        return symmetries.classes(quarter.positionsAt(distance));
    }

    private List<Position> everyPosition() {
        return IntStream.rangeClosed(0, greatest())
                .mapToObj(quarter::positionsAt)
                .flatMap(List::stream)
                .toList();
    }

    private BarChart chart(String title, Distances distances) {
        return BarChart.of(
                title, "mean " + mean(distances), clockwise.greatest(), 1, distance -> count(distances, distance));
    }

    private static int count(Distances distances, int distance) {
        return distance > distances.greatest() ? 0 : distances.counts().get(distance);
    }

    private static String cell(int count) {
        return count == 0 ? "" : whole(count);
    }

    private static String mean(Distances distances) {
        long positions = 0;
        long moves = 0;
        for (int distance = 0; distance <= distances.greatest(); distance++) {
            positions += count(distances, distance);
            moves += (long) distance * count(distances, distance);
        }
        return decimal((double) moves / positions, 2);
    }
}
