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
        return new Hand(position, -1);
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

    private final class Hand implements Evaluation {
        private final Position position;
        /** -1 before the first turn. */
        private final int move;

        Hand(Position position, int move) {
            this.position = position;
            this.move = move;
        }

        @Override
        public Position position() {
            return position;
        }

        @Override
        public List<Turn> turns() {
            return distances.turns();
        }

        @Override
        public int left() {
            return timeFrom(distances.numberOf(position), move);
        }

        @Override
        public int leftVia(Turn turn) {
            boolean hops = move >= 0 && move != moveOf(turn);
            return (hops ? tempo.hop() : 0) + tempo.turn() + after(turn).left();
        }

        @Override
        public Evaluation after(Turn turn) {
            return new Hand(position.after(turn), moveOf(turn));
        }
    }
}
