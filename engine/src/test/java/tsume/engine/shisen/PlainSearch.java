package tsume.engine.shisen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The obvious way to find paths: one step at a time, over a cell and a heading, until no cost falls any more. */
final class PlainSearch {
    static final int NO_PATH = Integer.MAX_VALUE;

    /** A path costs this for each bend, and 1 for each step. */
    static final int BEND = 10_000;

    private static final int[][] HEADINGS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private record Step(int x, int y, int heading, int cost) {}

    private final int[][] rows;
    private final Rules rules;

    PlainSearch(int[][] rows, Rules rules) {
        this.rows = rows;
        this.rules = rules;
    }

    /** By row and column: the cost of the best free path that ends there, whatever its bends. */
    int[][] costsFrom(Cell start) {
        return costsFrom(start, Integer.MAX_VALUE);
    }

    boolean links(Move move) {
        return allows(costsFrom(move.first(), rules.bends())[move.second().row()][
                move.second().column()]);
    }

    private int[][] costsFrom(Cell start, int mostBends) {
        int[][] best = new int[rows.length + 2][rows[0].length + 2];
        for (int[] row : best) {
            Arrays.fill(row, NO_PATH);
        }
        int[][] byHeading = new int[best.length][best[0].length * HEADINGS.length];
        Deque<Step> steps = new ArrayDeque<>();
        for (int heading = 0; heading < HEADINGS.length; heading++) {
            steps.add(new Step(start.column(), start.row(), heading, 0));
        }
        while (!steps.isEmpty()) {
            Step step = steps.remove();
            int x = step.x() + HEADINGS[step.heading()][0];
            int y = step.y() + HEADINGS[step.heading()][1];
            int cost = step.cost() + 1;
            int slot = x * HEADINGS.length + step.heading();
            if (!(isOnBoard(x, y) || isFree(x, y)) || (byHeading[y][slot] != 0 && byHeading[y][slot] <= cost)) {
                continue;
            }
            byHeading[y][slot] = cost;
            best[y][x] = Math.min(best[y][x], cost);
            if (isFree(x, y)) {
                steps.addFirst(new Step(x, y, step.heading(), cost));
            }
            if (isFree(x, y) && cost / BEND < mostBends) {
                steps.addLast(new Step(x, y, (step.heading() + 1) % 4, cost + BEND));
                steps.addLast(new Step(x, y, (step.heading() + 3) % 4, cost + BEND));
            }
        }
        return best;
    }

    boolean allows(int cost) {
        return cost / BEND <= rules.bends();
    }

    boolean match(Cell a, Cell b) {
        int first = rows[a.row() - 1][a.column() - 1];
        int second = rows[b.row() - 1][b.column() - 1];
        for (List<Integer> group : rules.matching().groups()) {
            if (group.contains(first) && group.contains(second)) {
                return true;
            }
        }
        return first == second;
    }

    List<Cell> tiles() {
        List<Cell> tiles = new ArrayList<>();
        for (int y = 1; y <= rows.length; y++) {
            for (int x = 1; x <= rows[0].length; x++) {
                if (rows[y - 1][x - 1] > 0) {
                    tiles.add(new Cell(x, y));
                }
            }
        }
        return tiles;
    }

    List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        List<Cell> tiles = tiles();
        for (int i = 0; i < tiles.size(); i++) {
            int[][] costs = null;
            for (Cell second : tiles.subList(i + 1, tiles.size())) {
                if (match(tiles.get(i), second)) {
                    costs = costs == null ? costsFrom(tiles.get(i), rules.bends()) : costs;
                    if (allows(costs[second.row()][second.column()])) {
                        moves.add(new Move(tiles.get(i), second));
                    }
                }
            }
        }
        return moves;
    }

    boolean isFree(int x, int y) {
        if (isOnBoard(x, y)) {
            return rows[y - 1][x - 1] == 0;
        }
        return rules.border() == Border.OPEN && x >= 0 && x <= rows[0].length + 1 && y >= 0 && y <= rows.length + 1;
    }

    private boolean isOnBoard(int x, int y) {
        return x >= 1 && x <= rows[0].length && y >= 1 && y <= rows.length;
    }
}
