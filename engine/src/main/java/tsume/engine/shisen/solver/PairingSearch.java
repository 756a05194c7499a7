package tsume.engine.shisen.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Pairs;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;

/**
 * The search without a slide. A removal never blocks a path, so only who pairs with whom matters. It plays forward,
 * guessing where it must, and learns from each dead end which of its guesses cannot stand together.
 */
final class PairingSearch implements Search {
    private static final int UNLINKED = Integer.MIN_VALUE;
    private static final int DEAD_ENDS_PER_RESTART = 50;

    /** Most boards fall to a few rough lessons. One that resists earns more careful ones. */
    private static final int FIRST_EFFORT = 4;

    private static final int DEAD_ENDS_PER_EFFORT = 8;

    private final Occupancy occupancy;
    private final LinkTable table;
    private final Candidates pairs;
    private final Choices choices = new Choices();
    private final DeadEnd deadEnd;
    private final int[] played;

    /** By cell: how many tiles lie between it and the border of a full board. */
    private final int[] depths;

    /** By pair: how good a guess it looks. */
    private int[] merits = new int[0];

    /** The allowed pairs that are on the board, split by whether they are known to link. */
    private int[] blocked = new int[0];

    private int[] linked = blocked;
    private int[] ruledOut = blocked;
    private int blockedCount;
    private int linkedCount;
    private int playedCount;
    private int deadEnds;
    private int nodes;
    private boolean linksAreStale;

    PairingSearch(Size size, Rules rules) {
        depths = new int[size.indexes()];
        for (int row = 1; row <= size.height(); row++) {
            for (int column = 1; column <= size.width(); column++) {
                depths[Cell.STRIDE * row + column] =
                        Math.min(Math.min(row - 1, size.height() - row), Math.min(column - 1, size.width() - column));
            }
        }
        occupancy = new Occupancy(size, rules);
        pairs = new Candidates(size);
        table = new LinkTable(size, rules, occupancy);
        deadEnd = new DeadEnd(size, pairs, occupancy, table);
        played = new int[size.cells() / 2];
    }

    @Override
    public Solvability decide(int[] kinds, BooleanSupplier keepGoing) {
        load(kinds);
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
            moves.add(Pairs.move(pairs.ends[played[i]]));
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
            merits = new int[pairs.count];
            ruledOut = new int[pairs.count + 1];
        }
        playedCount = 0;
        deadEnds = 0;
        nodes = 0;
        rewind();
    }

    /** Plays the chosen pairs for as long as one links. Returns the best pair to guess next, if any links. */
    private int playOn() {
        int best = playLinked();
        // Looking for new links is the dear part, so it waits until the known ones are used up.
        while (best == Candidates.NONE && linksAreStale) {
            findLinks();
            best = playLinked();
        }
        return best;
    }

    private int playLinked() {
        int best = Candidates.NONE;
        double bestScore = Double.NEGATIVE_INFINITY;
        int kept = 0;
        for (int i = 0; i < linkedCount; i++) {
            int pair = linked[i];
            int choice = pairs.choice[pair];
            if (choices.isMade(choice)) {
                occupancy.clear(pairs.first(pair));
                occupancy.clear(pairs.second(pair));
                played[playedCount++] = pair;
                linksAreStale = true;
            } else if (!choices.isRuledOut(choice)) {
                linked[kept++] = pair;
                double score = merits[pair] + choices.activity(choice);
                if (score > bestScore) {
                    bestScore = score;
                    best = pair;
                }
            }
        }
        linkedCount = kept;
        return best;
    }

    /** A good guess digs deep and leaves a shallow pair behind. If that pair links too, nothing can go wrong. */
    private int merit(int pair) {
        int twin = pairs.twin[pair];
        if (twin == Candidates.NONE) {
            return depth(pair);
        }
        return merits[twin] == UNLINKED ? depth(pair) - depth(twin) : Integer.MAX_VALUE;
    }

    private int depth(int pair) {
        return depths[pairs.first(pair)] + depths[pairs.second(pair)];
    }

    private void findLinks() {
        table.catchUp();
        int kept = 0;
        int found = linkedCount;
        for (int i = 0; i < blockedCount; i++) {
            int pair = blocked[i];
            int allowed = choices.allowedCount(pairs.choice[pair]);
            int links = table.linkCount(pairs.ends[pair]);
            blocked[kept] = pair;
            linked[found] = pair;
            kept += allowed & ~links;
            found += allowed & links;
        }
        blockedCount = kept;
        for (; linkedCount < found; linkedCount++) {
            merits[linked[linkedCount]] = merit(linked[linkedCount]);
        }
        linksAreStale = false;
    }

    private boolean learnFromDeadEnd() {
        int count = choices.listRuledOut(ruledOut);
        int blamed = deadEnd.blame(
                ruledOut,
                count,
                blocked,
                blockedCount,
                pairs.tiles - 2 * playedCount,
                FIRST_EFFORT + deadEnds / DEAD_ENDS_PER_EFFORT);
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
            occupancy.fill(pairs.first(pair));
            occupancy.fill(pairs.second(pair));
        }
        linksAreStale = true;
        linkedCount = 0;
        blockedCount = 0;
        for (int pair = 0; pair < pairs.count; pair++) {
            merits[pair] = UNLINKED;
            blocked[blockedCount] = pair;
            blockedCount += occupancy.tileCount(pairs.first(pair)) & occupancy.tileCount(pairs.second(pair));
        }
    }
}
