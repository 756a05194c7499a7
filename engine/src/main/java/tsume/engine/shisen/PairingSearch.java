package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The search without gravity. A removal never blocks a path, so only who pairs with whom matters. It plays forward,
 * guessing where it must, and learns from each dead end which of its guesses cannot stand together.
 */
final class PairingSearch implements Search {
    private static final int DEAD_ENDS_PER_RESTART = 50;

    private final Occupancy occupancy;
    private final Candidates pairs;
    private final Choices choices = new Choices();
    private final DeadEnd deadEnd;
    private final int[] played;

    /** The allowed pairs that are on the board, split by whether they are known to link. */
    private int[] blocked = new int[0];

    private int[] linked = blocked;
    private int[] ruledOut = blocked;
    private int blockedCount;
    private int linkedCount;
    private int playedCount;
    private int nodes;

    PairingSearch(Size size) {
        occupancy = new Occupancy(size);
        pairs = new Candidates(size);
        deadEnd = new DeadEnd(size, pairs, occupancy);
        played = new int[size.cells() / 2];
    }

    @Override
    public Solvability decide(int[] kinds, BooleanSupplier keepGoing) {
        load(kinds);
        int deadEnds = 0;
        while (true) {
            int guess = playOn();
            if (2 * playedCount == pairs.tiles) {
                return Solvability.SOLVABLE;
            }
            if (!keepGoing.getAsBoolean()) {
                return Solvability.UNDECIDED;
            }
            nodes += nodes < Integer.MAX_VALUE ? 1 : 0;
            int lessons = choices.lessons();
            if (!(guess == Candidates.NONE ? learnFromDeadEnd() : choices.guess(pairs.choice[guess]))) {
                return Solvability.UNSOLVABLE;
            }
            if (choices.lessons() != lessons) {
                if (++deadEnds % DEAD_ENDS_PER_RESTART == 0) {
                    choices.restart();
                }
                rewind();
            }
        }
    }

    @Override
    public List<Move> solution() {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < playedCount; i++) {
            moves.add(Pairs.move(Pairs.of(pairs.first[played[i]], pairs.second[played[i]])));
        }
        return List.copyOf(moves);
    }

    @Override
    public int nodes() {
        return nodes;
    }

    private void load(int[] kinds) {
        occupancy.load(kinds);
        pairs.load(kinds, choices);
        if (blocked.length < pairs.count) {
            blocked = new int[pairs.count];
            linked = new int[pairs.count];
            ruledOut = new int[pairs.count + 1];
        }
        playedCount = 0;
        nodes = 0;
        rewind();
    }

    /** Plays the chosen pairs for as long as one links. Returns the best pair to guess next, if any links. */
    private int playOn() {
        int best;
        int before;
        do {
            findLinks();
            before = playedCount;
            best = Candidates.NONE;
            int kept = 0;
            for (int i = 0; i < linkedCount; i++) {
                int pair = linked[i];
                int choice = pairs.choice[pair];
                if (choices.isMade(choice)) {
                    occupancy.clear(pairs.first[pair]);
                    occupancy.clear(pairs.second[pair]);
                    played[playedCount++] = pair;
                } else if (!choices.isRuledOut(choice)) {
                    linked[kept++] = pair;
                    if (best == Candidates.NONE || choices.activity(choice) > choices.activity(pairs.choice[best])) {
                        best = pair;
                    }
                }
            }
            linkedCount = kept;
        } while (playedCount != before);
        return best;
    }

    private void findLinks() {
        int kept = 0;
        for (int i = 0; i < blockedCount; i++) {
            int pair = blocked[i];
            if (choices.isRuledOut(pairs.choice[pair])) {
                continue;
            }
            if (occupancy.links(pairs.first[pair], pairs.second[pair])) {
                linked[linkedCount++] = pair;
            } else {
                blocked[kept++] = pair;
            }
        }
        blockedCount = kept;
    }

    private boolean learnFromDeadEnd() {
        int count = choices.listRuledOut(ruledOut);
        int blamed = deadEnd.blame(ruledOut, count, blocked, blockedCount, pairs.tiles - 2 * playedCount);
        return choices.requireAny(ruledOut, blamed);
    }

    /** Takes back the first move that is no longer chosen, and all after it. */
    private void rewind() {
        int standing = 0;
        while (standing < playedCount && choices.isMade(pairs.choice[played[standing]])) {
            standing++;
        }
        while (playedCount > standing) {
            int pair = played[--playedCount];
            occupancy.fill(pairs.first[pair]);
            occupancy.fill(pairs.second[pair]);
        }
        linkedCount = 0;
        blockedCount = 0;
        for (int pair = 0; pair < pairs.count; pair++) {
            if (occupancy.has(pairs.first[pair]) && occupancy.has(pairs.second[pair])) {
                blocked[blockedCount++] = pair;
            }
        }
    }
}
