package tsume.lab.method;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tsume.engine.Rng;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.method.Ladder;
import tsume.engine.twist.method.PlayerModel;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

/**
 * The search for cards that may leave pieces out, and so cover several cases. Such a card applies when the pieces that it
 * shows stand as drawn and no other is home, and its turns bring those pieces home. Where several apply, the player
 * takes one that shows the most pieces, and of those the first learnt.
 */
public final class PartialCards {
    private static final int TRIALS = 300;
    private static final int DROPPED_A_TRIAL = 4;
    /** A trial may lose this many mean turns at first, and ever fewer, so that the search can leave a dead end. */
    private static final double FIRST_TOLERANCE = 0.002;

    private static final int MOST_ROUTES_A_PATTERN = 50;

    /** {@code mean} is the mean turns of a player who knows this card and those before it. */
    public record Card(Position pattern, List<Turn> turns, int cases, double mean) {}

    private static final class Candidate {
        final Position pattern;
        final List<Turn> turns;
        final int shown;
        final int[] cases;
        final PlayerModel.Leg[] legs;

        Candidate(Position pattern, List<Turn> turns, Map<Integer, PlayerModel.Leg> legByCase) {
            this.pattern = pattern;
            this.turns = turns;
            shown = new Target(pattern).pieces().length();
            cases = legByCase.keySet().stream().mapToInt(index -> index).toArray();
            legs = legByCase.values().toArray(PlayerModel.Leg[]::new);
        }
    }

    /** What a player makes of some cards. */
    private final class Knowledge {
        final int[] shownByCase = new int[player.cases()];
        final PlayerModel.Price price;

        Knowledge(List<Candidate> cards) {
            PlayerModel.Leg[] legs = player.legsByRule();
            for (Candidate card : cards) {
                for (int i = 0; i < card.cases.length; i++) {
                    if (card.shown > shownByCase[card.cases[i]]) {
                        shownByCase[card.cases[i]] = card.shown;
                        legs[card.cases[i]] = card.legs[i];
                    }
                }
            }
            price = player.price(legs);
        }

        /** The cases of one card may lead to one another, so this is an estimate. */
        double gain(Candidate card) {
            double gain = 0;
            for (int i = 0; i < card.cases.length; i++) {
                gain += card.shown > shownByCase[card.cases[i]] ? price.gain(card.cases[i], card.legs[i]) : 0;
            }
            return gain;
        }
    }

    private final Course course;
    private final PlayerModel player;
    private final List<Candidate> candidates = new ArrayList<>();

    private PartialCards(Course course) {
        this.course = course;
        player = course.player();
        for (int index = 1; index < player.cases(); index++) {
            Position drawn = player.drawn(index);
            candidates.add(new Candidate(drawn, List.of(), Map.of(index, player.shortest(index))));
        }
        String pieces = course.pieces();
        for (int set = 1; set < (1 << pieces.length()) - 1; set++) {
            int chosen = set;
            addPatterns(Target.of(
                    course.distances().puzzle().goal(),
                    IntStream.range(0, pieces.length())
                            .filter(piece -> (chosen >> piece & 1) == 1)
                            .mapToObj(piece -> pieces.substring(piece, piece + 1))
                            .collect(Collectors.joining())));
        }
    }

    /** The best set of at most so many that it finds, in order of gain. The same puzzle always gives the same. */
    public static List<Card> search(Course course, int most) {
        PartialCards search = new PartialCards(course);
        return search.priced(search.improved(most));
    }

    private void addPatterns(Target target) {
        Distances whole = course.distances();
        Map<Position, List<Position>> matches = new LinkedHashMap<>();
        for (int number = 0; number < whole.size(); number++) {
            Position position = whole.at(number);
            String solved = course.solvedIn(position);
            // A card that brings only one piece home is the rule.
            if (target.pieces().length() >= solved.length() + 2
                    && solved.chars().allMatch(piece -> target.pieces().indexOf(piece) >= 0)) {
                matches.computeIfAbsent(target.seenIn(position), pattern -> new ArrayList<>())
                        .add(position);
            }
        }
        Distances partial = new Distances(target.asGoalOf(whole.puzzle()), whole.metric());
        matches.forEach((pattern, positions) -> {
            if (course.symmetries().representative(pattern).equals(pattern)) {
                routes(partial.evaluate(pattern))
                        .forEach(route -> candidates.add(new Candidate(pattern, route, legs(positions, route))));
            }
        });
    }

    private static List<List<Turn>> routes(Evaluation from) {
        if (from.left() == 0) {
            return List.of(List.of());
        }
        return from.best().stream()
                .flatMap(turn -> routes(from.after(turn)).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(turn), rest.stream()).toList()))
                .limit(MOST_ROUTES_A_PATTERN)
                .toList();
    }

    /** A card that is its own mirror image fits a position in two ways, and the player takes either. */
    private Map<Integer, PlayerModel.Leg> legs(List<Position> positions, List<Turn> route) {
        Map<Integer, PlayerModel.Leg> legs = new TreeMap<>();
        positions.stream().collect(Collectors.groupingBy(player::caseOf)).forEach((index, members) -> {
            int[] ends = members.stream()
                    .mapToInt(member -> player.caseOf(member.after(route)))
                    .toArray();
            legs.put(index, PlayerModel.Leg.toOneOf(route.size(), ends));
        });
        return legs;
    }

    /** Starts from the greatest gains, then drops a few cards at a time and fills up again. */
    private List<Candidate> improved(int most) {
        Rng rng = new Rng(0, 0);
        List<Candidate> present = filled(new ArrayList<>(), most, candidates);
        List<Candidate> best = present;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<Candidate> kept = new ArrayList<>(present);
            List<Candidate> others = new ArrayList<>(candidates);
            for (int dropped = rng.below(DROPPED_A_TRIAL); dropped >= 0 && !kept.isEmpty(); dropped--) {
                others.remove(kept.remove(rng.below(kept.size())));
            }
            List<Candidate> tried = filled(kept, most, others);
            if (mean(tried) < mean(present) + FIRST_TOLERANCE * (TRIALS - trial) / TRIALS) {
                present = tried;
                best = mean(tried) < mean(best) ? tried : best;
            }
        }
        return filled(new ArrayList<>(), best.size(), best);
    }

    private List<Candidate> filled(List<Candidate> cards, int most, List<Candidate> from) {
        while (cards.size() < most) {
            Knowledge knowledge = new Knowledge(cards);
            Candidate best = null;
            double greatest = 0;
            for (Candidate candidate : from) {
                double gain = knowledge.gain(candidate);
                if (gain > greatest + Ladder.LEAST_GAIN) {
                    best = candidate;
                    greatest = gain;
                }
            }
            if (best == null) {
                break;
            }
            cards.add(best);
        }
        return cards;
    }

    private double mean(List<Candidate> cards) {
        return new Knowledge(cards).price.mean();
    }

    private List<Card> priced(List<Candidate> chosen) {
        List<Card> cards = new ArrayList<>();
        for (Candidate card : chosen) {
            List<Turn> turns =
                    card.turns.isEmpty() ? course.shortest(card.pattern).leg().turns() : card.turns;
            cards.add(new Card(card.pattern, turns, card.cases.length, mean(chosen.subList(0, cards.size() + 1))));
        }
        return cards;
    }
}
