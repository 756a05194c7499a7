package tsume.engine.twist.any;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.any.Pieces.Piece;

/**
 * Orders the pieces so that as many moves as possible stay free of those already home. On a cube this builds a block,
 * extends it to two layers, and leaves one face for last.
 */
final class SolvingOrder {
    private SolvingOrder() {}

    static List<Piece> of(List<Piece> pieces, List<char[]> moves) {
        List<Piece> left = new ArrayList<>(pieces);
        List<Piece> order = new ArrayList<>();
        boolean[] blocked = new boolean[moves.size()];
        int points = moves.isEmpty() ? 0 : moves.get(0).length;
        int[] freeMoves = new int[points];
        int[] nearness = new int[points];
        for (char[] move : moves) {
            addWhereMoved(freeMoves, move, 1);
        }
        int blockedCount = 0;
        while (!left.isEmpty() && points > 0) {
            int best = 0;
            for (int i = 1; i < left.size(); i++) {
                int home = left.get(i).home();
                int rival = left.get(best).home();
                if (freeMoves[home] != freeMoves[rival]
                        ? freeMoves[home] < freeMoves[rival]
                        : nearness[home] > nearness[rival]) {
                    best = i;
                }
            }
            Piece next = left.remove(best);
            order.add(next);
            for (int move = 0; move < blocked.length; move++) {
                if (!blocked[move] && moves.get(move)[next.home()] != next.home()) {
                    blocked[move] = true;
                    addWhereMoved(freeMoves, moves.get(move), -1);
                    addWhereMoved(nearness, moves.get(move), moves.size() - blockedCount++);
                }
            }
        }
        order.addAll(left);
        return order;
    }

    private static void addWhereMoved(int[] totals, char[] move, int amount) {
        for (int point = 0; point < move.length; point++) {
            totals[point] += move[point] == point ? 0 : amount;
        }
    }
}
