package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * One rule and then shortcuts, for a puzzle that {@link Puzzle#suitsACourse suits them}. Each table is made when it is
 * first needed, so that the lessons on the rule do not wait for the ladder.
 */
public final class Course {
    private static final int CASES_A_SLICE = 200;

    private final Distances distances;
    private final Symmetries symmetries;
    private final Map<String, Shortcut> described = new HashMap<>();
    private @Nullable HomeDistances homes;
    private @Nullable PlayerModel player;
    private PlayerModel.@Nullable Price byRule;
    private @Nullable List<Ladder.Rung> rungs;

    public Course(Distances distances, Symmetries symmetries) {
        this.distances = distances;
        this.symmetries = symmetries;
    }

    /** Makes a slice of the tables ahead of need, and returns whether all are ready. */
    public boolean prepare() {
        if (homes == null) {
            homes();
        } else if (player == null) {
            player();
        } else if (!player.advance(CASES_A_SLICE)) {
            rungs();
        }
        return rungs != null;
    }

    public Distances distances() {
        return distances;
    }

    public Symmetries symmetries() {
        return symmetries;
    }

    HomeDistances homes() {
        if (homes == null) {
            homes = new HomeDistances(distances);
        }
        return homes;
    }

    public PlayerModel player() {
        if (player == null) {
            player = new PlayerModel(homes(), symmetries);
        }
        return player;
    }

    /** What the rule alone comes to. */
    public PlayerModel.Price byRule() {
        if (byRule == null) {
            byRule = player().knowing(List.of());
        }
        return byRule;
    }

    /** As many shortcuts as the definition asks for, in teaching order. */
    public List<Ladder.Rung> rungs() {
        if (rungs == null) {
            rungs = List.copyOf(Ladder.of(player(), distances.puzzle().extras().shortcuts()));
        }
        return rungs;
    }

    /** The positions of the {@link #rungs}. */
    public List<Position> ladder() {
        List<Position> positions = new ArrayList<>();
        rungs().forEach(rung -> positions.add(rung.position()));
        return positions;
    }

    /** In the order in which the definition describes them. */
    public String pieces() {
        return homes().pieces();
    }

    /** The position of the same case that its card shows. */
    public Position drawn(Position position) {
        return player().drawn(player().caseOf(position));
    }

    /** Every position with so many pieces home. */
    public List<Position> withSolved(int count) {
        List<Position> positions = new ArrayList<>();
        for (int number = 0; number < distances.size(); number++) {
            if (Integer.bitCount(homes().atHome(number)) == count) {
                positions.add(distances.at(number));
            }
        }
        return positions;
    }

    public String solvedIn(Position position) {
        return homes().pieces(homes().atHome(numberOf(position)));
    }

    /** The fewest turns that bring one piece home, with the solved ones home again afterwards. */
    public int turnsFor(char piece, Position position) {
        int number = numberOf(position);
        return homes().turnsTo(homes().atHome(number) | 1 << pieces().indexOf(piece), number);
    }

    /** Brings home the first piece that is not, and ends there. */
    public RuleEvaluation nextPiece(Position start) {
        int home = homes().atHome(numberOf(start));
        return towards((home | (home + 1)) & homes().all(), start);
    }

    public RuleEvaluation shortest(Position start) {
        return towards(homes().all(), start);
    }

    /** The nearest piece each time, except that the cases of these shortcuts must be solved in the fewest turns. */
    public RuleEvaluation wholeSolve(Position start, List<Position> shortcuts) {
        List<Integer> known = new ArrayList<>();
        shortcuts.forEach(shortcut -> symmetries.classOf(shortcut).forEach(member -> known.add(numberOf(member))));
        return new RuleEvaluation(
                this,
                number -> known.contains(number) ? List.of(homes().all()) : homes().nearest(number),
                true,
                numberOf(start));
    }

    /** A position's card, turned to match it. */
    public Shortcut shortcut(Position position) {
        return described.computeIfAbsent(position.pieces(), key -> describe(position));
    }

    private Shortcut describe(Position position) {
        Cue cue = Cue.of(homes(), position);
        int own = player().caseOf(position);
        double gain = gainOverRule(own);
        int number = 1;
        for (int index = 1; index < player().cases(); index++) {
            double lead = gainOverRule(index) - gain;
            boolean ahead = lead > Ladder.LEAST_GAIN || (lead > -Ladder.LEAST_GAIN && index < own);
            number += ahead && cue.isOfFamily(Cue.of(homes(), player().drawn(index))) ? 1 : 0;
        }
        double saving = byRule().turnsFrom(position) - distances.of(position);
        return new Shortcut(cue, number, saving, shortest(position).leg());
    }

    private double gainOverRule(int index) {
        return byRule().gain(index, player().shortest(index));
    }

    private RuleEvaluation towards(int set, Position start) {
        return new RuleEvaluation(this, number -> List.of(set), false, numberOf(start));
    }

    private int numberOf(Position position) {
        return distances.numberOf(position);
    }
}
