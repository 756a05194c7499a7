package tsume.engine.twist.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

/**
 * A player who brings home whichever piece takes the fewest turns, with the solved ones home again afterwards, and
 * repeats. Tied pieces are equally likely, and so are tied turns. At the start, and whenever a piece has come home, the
 * player first looks for something learnt by heart.
 *
 * <p>Cases are numbered from the goal's, 0, with those that have more pieces home first. So a leg always ends in a case
 * with a lower number, and one pass prices them all.
 */
public final class PlayerModel {
    /** The turns from one look to the next, and the chance of each case in which they may end. */
    @SuppressWarnings("ArrayRecordComponent") // Legs are never compared, and the browser sums thousands at a time.
    public record Leg(int turns, int[] ends, double[] chances) {
        public static Leg toGoal(int turns) {
            return new Leg(turns, new int[] {0}, new double[] {1});
        }

        /** Each end as likely as another. */
        public static Leg toOneOf(int turns, int[] ends) {
            double[] chances = new double[ends.length];
            Arrays.fill(chances, 1.0 / ends.length);
            return new Leg(turns, ends, chances);
        }
    }

    /** What playing one leg from each case comes to. */
    public final class Price {
        private final double[] turnsLeft = new double[cases()];
        private final double[] meetings = shares.clone();

        private Price(Leg[] legs) {
            for (int index = 1; index < legs.length; index++) {
                turnsLeft[index] = turnsVia(legs[index]);
            }
            for (int index = legs.length - 1; index > 0; index--) {
                for (int end = 0; end < legs[index].ends.length; end++) {
                    meetings[legs[index].ends[end]] += meetings[index] * legs[index].chances[end];
                }
            }
        }

        /** Over every position, the goal included. */
        public double mean() {
            double mean = 0;
            for (int index = 0; index < shares.length; index++) {
                mean += shares[index] * turnsLeft[index];
            }
            return mean;
        }

        public double turnsFrom(Position position) {
            return turnsLeft[caseOf(position)];
        }

        /** How far the mean would fall if a case were played by another leg. */
        public double gain(int index, Leg leg) {
            return meetings[index] * (turnsLeft[index] - turnsVia(leg));
        }

        private double turnsVia(Leg leg) {
            double turns = leg.turns;
            for (int end = 0; end < leg.ends.length; end++) {
                turns += leg.chances[end] * turnsLeft[leg.ends[end]];
            }
            return turns;
        }
    }

    private final HomeDistances homes;
    private final int[] caseOfNumber;
    private final List<Integer> drawn = new ArrayList<>();
    private final double[] shares;
    private final Leg[] byRule;
    private int legsDone;

    PlayerModel(HomeDistances homes, Symmetries symmetries) {
        this.homes = homes;
        Distances distances = homes.distances();
        caseOfNumber = new int[distances.size()];
        Arrays.fill(caseOfNumber, -1);
        for (int home = homes.pieces().length(); home >= 0; home--) {
            for (int number = 0; number < caseOfNumber.length; number++) {
                if (caseOfNumber[number] < 0 && Integer.bitCount(homes.atHome(number)) == home) {
                    addCase(symmetries.classOf(distances.at(number)));
                }
            }
        }
        shares = new double[cases()];
        for (int index : caseOfNumber) {
            shares[index] += 1.0 / caseOfNumber.length;
        }
        byRule = new Leg[cases()];
    }

    /** Works out the rule's legs from up to so many more cases, and returns whether any were left to do. */
    boolean advance(int cases) {
        int before = legsDone;
        for (; legsDone < byRule.length && legsDone - before < cases; legsDone++) {
            byRule[legsDone] = legFrom(drawn.get(legsDone));
        }
        return legsDone > before;
    }

    public int cases() {
        return drawn.size();
    }

    public int caseOf(Position position) {
        return caseOfNumber[homes.distances().numberOf(position)];
    }

    /** The position that a case's card shows: the one whose solved pieces are the first to be named. */
    public Position drawn(int index) {
        return homes.distances().at(drawn.get(index));
    }

    /** A leg for each case, of which the caller may replace some. */
    public Leg[] legsByRule() {
        advance(cases());
        return byRule.clone();
    }

    public Price price(Leg[] legs) {
        return new Price(legs);
    }

    /** For a player who knows these positions' cases with a shortest solution. */
    public Price knowing(List<Position> shortcuts) {
        Leg[] legs = legsByRule();
        shortcuts.forEach(shortcut -> legs[caseOf(shortcut)] = shortest(caseOf(shortcut)));
        return price(legs);
    }

    public Leg shortest(int index) {
        return Leg.toGoal(homes.turnsTo(homes.all(), drawn.get(index)));
    }

    /** The other cases from which the rule is most sure to lead to this one, or else the case itself. */
    public List<Position> leadingTo(Position wanted) {
        advance(cases());
        double[] chances = new double[cases()];
        int first = caseOf(wanted);
        chances[first] = 1;
        double surest = 0;
        for (int index = first + 1; index < chances.length; index++) {
            for (int end = 0; end < byRule[index].ends.length; end++) {
                chances[index] += byRule[index].chances[end] * chances[byRule[index].ends[end]];
            }
            surest = Math.max(surest, chances[index]);
        }
        List<Position> starts = new ArrayList<>();
        for (int index = first + 1; index < chances.length; index++) {
            if (chances[index] > 0.99 * surest) {
                starts.add(drawn(index));
            }
        }
        return starts.isEmpty() ? List.of(wanted) : starts;
    }

    private void addCase(List<Position> members) {
        int first = -1;
        for (Position member : members) {
            int number = homes.distances().numberOf(member);
            caseOfNumber[number] = drawn.size();
            first = first < 0 || homes.atHome(number) < homes.atHome(first) ? number : first;
        }
        drawn.add(first);
    }

    private Leg legFrom(int start) {
        List<Integer> nearest = homes.nearest(start);
        int turns = homes.turnsTo(nearest.get(0), start);
        Map<Integer, Double> ends = new LinkedHashMap<>();
        for (int set : nearest) {
            Map<Integer, Double> reached = Map.of(start, 1.0 / nearest.size());
            for (int turn = 0; turn < turns; turn++) {
                reached = oneTurnOn(reached, set);
            }
            reached.forEach((number, chance) -> ends.merge(caseOfNumber[number], chance, Double::sum));
        }
        Leg leg = new Leg(turns, new int[ends.size()], new double[ends.size()]);
        int end = 0;
        for (Map.Entry<Integer, Double> entry : ends.entrySet()) {
            leg.ends[end] = entry.getKey();
            leg.chances[end++] = entry.getValue();
        }
        return leg;
    }

    private Map<Integer, Double> oneTurnOn(Map<Integer, Double> reached, int set) {
        Map<Integer, Double> next = new LinkedHashMap<>();
        reached.forEach((number, chance) -> {
            List<Integer> nearer = new ArrayList<>();
            for (int turn = 0; turn < homes.turnCount(); turn++) {
                if (homes.shortens(set, number, turn)) {
                    nearer.add(homes.after(number, turn));
                }
            }
            nearer.forEach(after -> next.merge(after, chance / nearer.size(), Double::sum));
        });
        return next;
    }
}
