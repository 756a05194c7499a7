package tsume.example;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import tsume.api.BadInputException;
import tsume.api.Board;
import tsume.api.Census;
import tsume.api.Dealer;
import tsume.api.Layout;
import tsume.api.Legend;
import tsume.api.Metric;
import tsume.api.Move;
import tsume.api.Policy;
import tsume.api.Rules;
import tsume.api.Scramble;
import tsume.api.Simulation;
import tsume.api.Slide;
import tsume.api.Solution;
import tsume.api.TwistAnswer;
import tsume.api.TwistPuzzle;
import tsume.api.TwistSolver;

public final class Example {
    private Example() {}

    public static void main(String[] args) {
        run(System.out);
    }

    static void run(PrintStream out) {
        Board board = Board.deal(8, 6, 7, Dealer.SPREAD);
        out.println("Top row: " + board.rows().get(0));
        Solution<Move> solution = board.solve(Duration.ofSeconds(10));
        for (Move move : solution.moves()) {
            board = board.after(move);
        }
        out.println(solution.verdict() + " in " + solution.moves().size() + " moves; cleared: " + board.isCleared());

        Legend hashes = Legend.NONE.withWall("#");
        Board walled = Board.parse("AB#A/.B..", hashes, out::println).under(Rules.STANDARD.with(Slide.LEFT));
        out.println("After the slide: " + walled.rows() + ", with walls on " + walled.walls());
        out.println("Random wins: "
                + walled.shuffle(7, Dealer.SPREAD).grade(Duration.ofSeconds(10)).randomWins());

        Layout moat = Layout.parse("oooooo/o#..#o/oooooo/oooooo", hashes, out::println)
                .withKinds(5);
        Policy lowestFirst = Policy.of((position, moves, random) -> moves.get(moves.size() - 1));
        Simulation games = moat.under(Rules.STANDARD.with(Slide.DOWN)).simulate(100, 7, Dealer.SPREAD, lowestFirst);
        out.println(games.clearedWith(0) + " of " + games.games() + " games needed no shuffle");

        Census census = TwistPuzzle.named("utsuro").census(Metric.QUARTER, 1_000_000);
        out.println(census.positions() + " positions, by distance: " + census.counts());
        out.println("Solution: " + census.solve("xGBx........xKRx").moves());

        solveACube(out);

        try {
            Board.deal(3, 3, 7, Dealer.SPREAD);
        } catch (BadInputException bad) {
            out.println(bad.getMessage());
        }
    }

    private static void solveACube(PrintStream out) {
        Duration minute = Duration.ofMinutes(1);
        TwistPuzzle cube = TwistPuzzle.named("cube-2x2x2");
        TwistSolver solver = cube.solver(Metric.HALF, 64, 2);
        out.println("Shortest: " + solver.shortest("R2 U2 R2", 10, minute).solutions());

        Scramble random = cube.scrambler(Metric.HALF).draw(7, minute);
        TwistAnswer answer = solver.any(random.position(), minute);
        out.println("Random position solved: "
                + cube.after(random.position(), answer.moves()).equals(cube.goal()));

        TwistPuzzle orienting = cube.withOnlyMoves(List.of("R", "U")).ignoringOrder("CORNER");
        out.println("Oriented by "
                + orienting
                        .solver(Metric.HALF)
                        .shortest("F R U R' U' F'", minute)
                        .moves());
    }
}
