package tsume.engine.twist.table;

import java.util.Arrays;
import java.util.List;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Turn;

/** The least time to the goal from every position, with the hand on any disc. */
public final class FastestRoutes {
    private static final int UNKNOWN = Integer.MAX_VALUE / 2;

    private final Distances distances;
    private final Tempo tempo;
    /** By move and position: the least time of the routes that start on that move. */
    private final int[][] startingOn;
    /** By position: the least of those. */
    private final int[] fastest;

    public FastestRoutes(Distances distances, Tempo tempo) {
        this.distances = distances;
        this.tempo = tempo;
        startingOn = new int[distances.puzzle().moves().size()][distances.size()];
        fastest = new int[distances.size()];
        Arrays.fill(fastest, 1, fastest.length, UNKNOWN);
        for (int[] times : startingOn) {
            Arrays.fill(times, 1, times.length, UNKNOWN);
        }
        settle();
    }

    public Tempo tempo() {
        return tempo;
    }

    /** Its measure is milliseconds. */
    public Evaluation evaluate(Position position) {
        return new Hand(this, position, -1);
    }

    /** Bellman and Ford's relaxation. Positions come nearest first, so a few sweeps settle them all. */
    private void settle() {
        int[][] predecessors = distances.predecessors();
        int[] moves = new int[predecessors.length];
        for (int turn = 0; turn < moves.length; turn++) {
            moves[turn] = moveOf(distances.turns().get(turn));
        }
        for (boolean improved = true; improved; ) {
            improved = false;
            for (int number = 0; number < fastest.length; number++) {
                for (int turn = 0; turn < moves.length; turn++) {
                    int earlier = predecessors[turn][number];
                    int time = tempo.turn() + timeFrom(number, moves[turn]);
                    if (time < startingOn[moves[turn]][earlier]) {
                        startingOn[moves[turn]][earlier] = time;
                        fastest[earlier] = Math.min(fastest[earlier], time);
                        improved = true;
                    }
                }
            }
        }
    }

    private int timeFrom(int number, int move) {
        return move < 0 ? fastest[number] : Math.min(startingOn[move][number], tempo.hop() + fastest[number]);
    }

    private int moveOf(Turn turn) {
        return distances.puzzle().moves().indexOf(turn.move());
    }

    /** {@code move} is -1 before the first turn. */
    private record Hand(FastestRoutes routes, Position position, int move) implements Evaluation {
        @Override
        public List<Turn> turns() {
            return routes.distances.turns();
        }

        @Override
        public int left() {
            return routes.timeFrom(routes.distances.numberOf(position), move);
        }

        @Override
        public int leftVia(Turn turn) {
            boolean hops = move >= 0 && move != routes.moveOf(turn);
            return (hops ? routes.tempo.hop() : 0)
                    + routes.tempo.turn()
                    + after(turn).left();
        }

        @Override
        public Evaluation after(Turn turn) {
            return new Hand(routes, position.after(turn), routes.moveOf(turn));
        }
    }
}
