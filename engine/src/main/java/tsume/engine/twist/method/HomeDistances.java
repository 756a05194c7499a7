package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.table.Distances;

/**
 * How many turns each position is from having some of its pieces home. A position is its number in the puzzle's table,
 * and a set of pieces is a bit for each of {@link #pieces}.
 */
final class HomeDistances {
    private final Distances distances;
    private final String pieces;
    private final int[][] earlier;
    private final int[][] later;
    private final int[] atHome;
    private final int[][] bySet;

    HomeDistances(Distances distances) {
        this.distances = distances;
        pieces = inNamingOrder(distances.puzzle());
        earlier = distances.predecessors();
        later = new int[earlier.length][distances.size()];
        atHome = new int[distances.size()];
        bySet = new int[all() + 1][];
        String goal = distances.puzzle().goal().pieces();
        for (int number = 0; number < atHome.length; number++) {
            for (int turn = 0; turn < earlier.length; turn++) {
                later[turn][earlier[turn][number]] = number;
            }
            String position = distances.at(number).pieces();
            for (int piece = 0; piece < pieces.length(); piece++) {
                char name = pieces.charAt(piece);
                atHome[number] |= position.charAt(goal.indexOf(name)) == name ? 1 << piece : 0;
            }
        }
    }

    Distances distances() {
        return distances;
    }

    /** In the order in which the definition describes them. */
    String pieces() {
        return pieces;
    }

    String pieces(int set) {
        StringBuilder named = new StringBuilder();
        for (int piece = 0; piece < pieces.length(); piece++) {
            if ((set >> piece & 1) == 1) {
                named.append(pieces.charAt(piece));
            }
        }
        return named.toString();
    }

    int all() {
        return (1 << pieces.length()) - 1;
    }

    int atHome(int number) {
        return atHome[number];
    }

    int turnCount() {
        return later.length;
    }

    int after(int number, int turn) {
        return later[turn][number];
    }

    int turnsTo(int set, int number) {
        if (bySet[set] == null) {
            bySet[set] = search(set);
        }
        return bySet[set][number];
    }

    boolean shortens(int set, int number, int turn) {
        return turnsTo(set, after(number, turn)) < turnsTo(set, number);
    }

    /** The pieces that are home and one more, for each piece that takes the fewest turns. At the goal, all. */
    List<Integer> nearest(int number) {
        List<Integer> nearest = new ArrayList<>(List.of(all()));
        int least = Integer.MAX_VALUE;
        for (int piece = 0; piece < pieces.length(); piece++) {
            int set = atHome[number] | 1 << piece;
            if (set != atHome[number] && turnsTo(set, number) <= least) {
                if (turnsTo(set, number) < least) {
                    nearest.clear();
                    least = turnsTo(set, number);
                }
                nearest.add(set);
            }
        }
        return nearest;
    }

    private int[] search(int set) {
        int[] turns = new int[atHome.length];
        int[] queue = new int[turns.length];
        int queued = 0;
        for (int number = 0; number < turns.length; number++) {
            turns[number] = (atHome[number] & set) == set ? 0 : -1;
            if (turns[number] == 0) {
                queue[queued++] = number;
            }
        }
        for (int head = 0; head < queued && queued < queue.length; head++) {
            for (int[] before : earlier) {
                int number = before[queue[head]];
                if (turns[number] < 0) {
                    turns[number] = turns[queue[head]] + 1;
                    queue[queued++] = number;
                }
            }
        }
        return turns;
    }

    private static String inNamingOrder(Puzzle puzzle) {
        StringBuilder described = new StringBuilder();
        puzzle.picture().looks().forEach(look -> described.append(look.piece()));
        return new Target(new Position(described + puzzle.goal().pieces())).pieces();
    }
}
