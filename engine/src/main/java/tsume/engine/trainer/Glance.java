package tsume.engine.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

/** The evaluation of a recognition drill: a short mate takes only its first turn, and a look-alike takes none. */
public record Glance(Distances distances, Position position, boolean answered) implements Evaluation {
    static final int LONGEST_MATE = 2;

    private static final List<Integer> SHOWN_MILLIS = List.of(4000, 2500, 1500);
    private static final int ROUNDS_A_SPEED = 3;

    /** How long a position shows, which shrinks as rounds are won. */
    public static int millisAfter(int won) {
        return SHOWN_MILLIS.get(Math.min(won / ROUNDS_A_SPEED, SHOWN_MILLIS.size() - 1));
    }

    /** The position with each two of its pieces exchanged. */
    static List<Position> exchanged(Position position) {
        List<Position> others = new ArrayList<>();
        String pieces = position.pieces();
        for (int first = 0; first < pieces.length(); first++) {
            for (int second = 0; second < first; second++) {
                if (pieces.charAt(first) != Position.BLANK && pieces.charAt(second) != Position.BLANK) {
                    char[] other = pieces.toCharArray();
                    other[first] = pieces.charAt(second);
                    other[second] = pieces.charAt(first);
                    others.add(Position.of(other));
                }
            }
        }
        return others;
    }

    public boolean isLookAlike() {
        return distances.of(position) > LONGEST_MATE;
    }

    /** The short mate that this would be if two colours changed places. */
    public Optional<Position> resembled() {
        List<Position> mates = exchanged(position);
        mates.removeIf(other -> !distances.canSolve(other) || distances.of(other) > LONGEST_MATE);
        return mates.isEmpty() ? Optional.empty() : Optional.of(mates.get(0));
    }

    @Override
    public List<Turn> turns() {
        return distances.turns();
    }

    @Override
    public int left() {
        return answered || distances.of(position) == 0 ? 0 : 1;
    }

    @Override
    public int leftVia(Turn turn) {
        return !isLookAlike() && distances.of(position.after(turn)) < distances.of(position) ? 1 : 2;
    }

    @Override
    public Evaluation after(Turn turn) {
        return new Glance(distances, position.after(turn), true);
    }

    @Override
    public List<Turn> route() {
        return distances.solve(position);
    }
}
