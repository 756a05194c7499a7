package tsume.engine.twist;

import java.util.Arrays;
import java.util.List;

/** The least time to the goal from every position, with the hand on any disc. */
public final class FastestRoutes {
    private static final int UNKNOWN = Integer.MAX_VALUE / 2;

    private final Distances distances;
    private final Tempo tempo;
    /** By ring and position: the least time of the routes that start on that ring. */
    private final int[][] startingOn;
    /** By position: the least of those. */
    private final int[] fastest;

    public FastestRoutes(Distances distances, Tempo tempo) {
        this.distances = distances;
        this.tempo = tempo;
        startingOn = new int[distances.puzzle().rings().size()][distances.size()];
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
    public Guide guide(Position position) {
        return new Hand(position, -1);
    }

    /** Bellman and Ford's relaxation. Positions come nearest first, so a few sweeps settle them all. */
    private void settle() {
        int[][] predecessors = distances.predecessors();
        int[] rings = new int[predecessors.length];
        for (int turn = 0; turn < rings.length; turn++) {
            rings[turn] = ringOf(distances.turns().get(turn));
        }
        for (boolean improved = true; improved; ) {
            improved = false;
            for (int number = 0; number < fastest.length; number++) {
                for (int turn = 0; turn < rings.length; turn++) {
                    int earlier = predecessors[turn][number];
                    int time = tempo.turn() + timeFrom(number, rings[turn]);
                    if (time < startingOn[rings[turn]][earlier]) {
                        startingOn[rings[turn]][earlier] = time;
                        fastest[earlier] = Math.min(fastest[earlier], time);
                        improved = true;
                    }
                }
            }
        }
    }

    private int timeFrom(int number, int ring) {
        return ring < 0 ? fastest[number] : Math.min(startingOn[ring][number], tempo.hop() + fastest[number]);
    }

    private int ringOf(Turn turn) {
        return distances.puzzle().rings().indexOf(turn.ring());
    }

    private final class Hand implements Guide {
        private final Position position;
        /** -1 before the first turn. */
        private final int ring;

        Hand(Position position, int ring) {
            this.position = position;
            this.ring = ring;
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
            return timeFrom(distances.numberOf(position), ring);
        }

        @Override
        public int leftVia(Turn turn) {
            boolean hops = ring >= 0 && ring != ringOf(turn);
            return (hops ? tempo.hop() : 0) + tempo.turn() + after(turn).left();
        }

        @Override
        public Guide after(Turn turn) {
            return new Hand(position.after(turn), ringOf(turn));
        }
    }
}
