package tsume.engine.shisen.speed;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Rules;

/** A pair that is there to be seen. */
public record OpenPair(Move move, LinkType type) {
    /** In reading order. Listing the moves under stricter rules is far quicker than routing each. */
    public static List<OpenPair> allOn(Board board) {
        Rules fenced = board.rules().with(Border.CLOSED);
        List<Move> inside = board.under(fenced).moves();
        List<Move> simple = board.under(fenced.withBends(1)).moves();
        List<OpenPair> pairs = new ArrayList<>();
        for (Move move : board.moves()) {
            pairs.add(new OpenPair(move, inside.contains(move) ? inner(move, simple.contains(move)) : LinkType.BORDER));
        }
        return pairs;
    }

    /** Whichever tile was tapped first. */
    public boolean is(Move played) {
        return List.of(move.first(), move.second()).containsAll(List.of(played.first(), played.second()));
    }

    private static LinkType inner(Move move, boolean atMostOneBend) {
        int across = Math.abs(move.first().column() - move.second().column());
        int down = Math.abs(move.first().row() - move.second().row());
        if (across + down >= LinkType.FAR_CELLS) {
            return LinkType.FAR;
        }
        if (!atMostOneBend) {
            return LinkType.TWO_BENDS;
        }
        return across == 0 || down == 0 ? LinkType.STRAIGHT : LinkType.ONE_BEND;
    }
}
