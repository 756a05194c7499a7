package tsume.example;

import java.io.PrintStream;
import java.time.Duration;
import tsume.api.BadInputException;
import tsume.api.Board;
import tsume.api.Census;
import tsume.api.Dealer;
import tsume.api.Metric;
import tsume.api.Move;
import tsume.api.Solution;
import tsume.api.TwistPuzzle;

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

        Census census = TwistPuzzle.named("utsuro").census(Metric.QUARTER, 1_000_000);
        out.println(census.positions() + " positions, by distance: " + census.counts());
        out.println("Solution: " + census.solve("xGBx........xKRx").moves());

        try {
            Board.deal(3, 3, 7, Dealer.SPREAD);
        } catch (BadInputException bad) {
            out.println(bad.getMessage());
        }
    }
}
