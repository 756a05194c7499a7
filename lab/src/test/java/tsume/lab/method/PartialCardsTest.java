package tsume.lab.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tsume.engine.Rng;
import tsume.engine.trainer.PuzzleTables;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.method.Course;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Evaluation;

class PartialCardsTest {
    private static final PuzzleTables TABLES = PuzzleTables.of(Puzzles.named("utsuro"), Metric.QUARTER);
    private static final Course COURSE = new Course(TABLES.distances(), TABLES.symmetries());
    private static final Map<String, Distances> FEWEST = new HashMap<>();

    @Test
    void fortyCardsThatLeavePiecesOutBeatFortyShortcuts() {
        List<PartialCards.Card> cards = PartialCards.search(COURSE, 40);
        double mean = cards.get(39).mean();
        assertThat(mean).isLessThan(7.53);
        assertThat(cards).anyMatch(card -> card.cases() > 1);
        assertThat(playedOut(cards)).isCloseTo(mean, within(0.02));
    }

    /** Plays every position as the sheet says to, turning the board until a card fits as it is drawn. */
    private static double playedOut(List<PartialCards.Card> cards) {
        List<PartialCards.Card> preferred = new ArrayList<>(cards);
        preferred.sort(Comparator.comparingInt(card -> card.pattern().count(Position.BLANK)));
        Rng rng = new Rng(1, 0);
        int turns = 0;
        for (int number = 0; number < TABLES.distances().size(); number++) {
            Position position = TABLES.distances().at(number);
            while (TABLES.distances().of(position) > 0) {
                List<Position> views = TABLES.symmetries().classOf(position);
                List<Turn> leg = List.of();
                for (PartialCards.Card card : preferred) {
                    List<Position> fitting =
                            views.stream().filter(view -> applies(card, view)).toList();
                    if (!fitting.isEmpty()) {
                        position = rng.pick(fitting);
                        leg = card.turns();
                        break;
                    }
                }
                leg = leg.isEmpty() ? byRule(position, rng) : leg;
                turns += leg.size();
                position = position.after(leg);
            }
        }
        return (double) turns / TABLES.distances().size();
    }

    private static boolean applies(PartialCards.Card card, Position position) {
        String drawn = card.pattern().pieces();
        for (int slot = 0; slot < drawn.length(); slot++) {
            if (drawn.charAt(slot) != Position.BLANK
                    && drawn.charAt(slot) != position.pieces().charAt(slot)) {
                return false;
            }
        }
        return COURSE.solvedIn(position).chars().allMatch(piece -> drawn.indexOf(piece) >= 0);
    }

    private static List<Turn> byRule(Position position, Rng rng) {
        String solved = COURSE.solvedIn(position);
        List<Evaluation> pieces = new ArrayList<>();
        for (char piece : "GBRK".toCharArray()) {
            if (solved.indexOf(piece) < 0) {
                Target target = Target.of(TABLES.puzzle().goal(), solved + piece);
                pieces.add(FEWEST.computeIfAbsent(
                                target.pieces(), key -> new Distances(target.asGoalOf(TABLES.puzzle()), Metric.QUARTER))
                        .evaluate(target.seenIn(position)));
            }
        }
        int least = pieces.stream().mapToInt(Evaluation::left).min().orElseThrow();
        pieces.removeIf(piece -> piece.left() > least);
        List<Turn> turns = new ArrayList<>();
        for (Evaluation left = rng.pick(pieces); left.left() > 0; left = left.after(turns.get(turns.size() - 1))) {
            turns.add(rng.pick(left.best()));
        }
        return turns;
    }
}
