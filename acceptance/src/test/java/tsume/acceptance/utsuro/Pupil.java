package tsume.acceptance.utsuro;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Symmetries;

/** Someone who knows only what the course has said: the rule, how to look ahead a little, and the cards played so far. */
final class Pupil {
    private static final int MOST_ASIDE = 2;

    private final Puzzle puzzle;
    private final List<Turn> turns;
    private final Symmetries symmetries;
    /** For each card's case, the cases that its turns pass through. */
    private final Map<Position, List<Position>> cards = new HashMap<>();

    Pupil(Puzzle puzzle) {
        this.puzzle = puzzle;
        turns = puzzle.turns(Metric.QUARTER);
        symmetries = new Symmetries(puzzle, Metric.QUARTER);
    }

    void learn(Position start, List<Turn> card) {
        cards.put(
                symmetries.representative(start),
                IntStream.rangeClosed(1, card.size())
                        .mapToObj(played -> symmetries.representative(start.after(card.subList(0, played))))
                        .toList());
    }

    Optional<List<Turn>> recall(Position start) {
        return Optional.ofNullable(cards.get(symmetries.representative(start)))
                .flatMap(passed -> search(
                        start,
                        passed.size(),
                        (position, played) ->
                                symmetries.representative(position).equals(passed.get(played - 1))));
    }

    /** Tries every line of up to so many turns. */
    Optional<List<Turn>> lookAhead(Position start, int most) {
        return IntStream.rangeClosed(1, most)
                .mapToObj(length -> search(start, length, (position, played) -> true))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The nearest of the pieces that show: line it up, turn the solved ones aside, turn it in, turn them back. */
    List<Turn> byTheRule(Position start) {
        String solved = solvedIn(start);
        for (int length = 1; ; length++) {
            Optional<List<Turn>> leg = leg(start, solved, List.of(), length).findFirst();
            if (leg.isPresent()) {
                return leg.get();
            }
        }
    }

    private Stream<List<Turn>> leg(Position position, String solved, List<Turn> back, int left) {
        if (left <= back.size()) {
            String home = solvedIn(position.after(back));
            return left == back.size() && home.length() > solved.length() ? Stream.of(back) : Stream.empty();
        }
        return turns.stream().flatMap(turn -> {
            boolean free = Target.of(position, solved).fits(position.after(turn));
            List<Turn> undoing = free ? back : before(turn.inverse(), back);
            return undoing.size() > MOST_ASIDE
                    ? Stream.empty()
                    : leg(position.after(turn), solved, undoing, left - 1).map(rest -> before(turn, rest));
        });
    }

    private Optional<List<Turn>> search(Position start, int length, BiPredicate<Position, Integer> onTrack) {
        return lines(start, 0, length, onTrack).findFirst();
    }

    private Stream<List<Turn>> lines(
            Position position, int played, int length, BiPredicate<Position, Integer> onTrack) {
        if (played == length) {
            return position.equals(puzzle.goal()) ? Stream.of(List.of()) : Stream.empty();
        }
        return turns.stream()
                .filter(turn -> onTrack.test(position.after(turn), played + 1))
                .flatMap(turn ->
                        lines(position.after(turn), played + 1, length, onTrack).map(rest -> before(turn, rest)));
    }

    private String solvedIn(Position position) {
        String goal = puzzle.goal().pieces();
        return IntStream.range(0, goal.length())
                .filter(slot -> goal.charAt(slot) != Position.BLANK
                        && goal.charAt(slot) == position.pieces().charAt(slot))
                .mapToObj(slot -> goal.substring(slot, slot + 1))
                .collect(Collectors.joining());
    }

    private static List<Turn> before(Turn turn, List<Turn> rest) {
        return Stream.concat(Stream.of(turn), rest.stream()).toList();
    }
}
