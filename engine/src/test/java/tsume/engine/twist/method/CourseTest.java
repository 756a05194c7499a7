package tsume.engine.twist.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.method.Walkthrough.Chunk;
import tsume.engine.twist.method.Walkthrough.Part;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Target;
import tsume.engine.twist.model.Turn;
import tsume.engine.twist.table.Distances;
import tsume.engine.twist.table.Symmetries;

class CourseTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final Distances DISTANCES = new Distances(UTSURO, Metric.QUARTER);
    private static final Symmetries SYMMETRIES = new Symmetries(UTSURO, Metric.QUARTER);
    private static final Course COURSE = new Course(DISTANCES, SYMMETRIES);
    private static final Map<String, Distances> PARTIAL = new HashMap<>();

    @ParameterizedTest
    @CsvSource({"0, 8.891", "1, 8.787", "5, 8.508", "10, 8.288", "20, 7.959", "40, 7.662", "80, 7.361"})
    void pricesTheLadder(int shortcuts, double mean) {
        List<Position> known = Ladder.of(COURSE.player(), shortcuts).stream()
                .map(Ladder.Rung::position)
                .toList();
        assertThat(known).hasSize(shortcuts);
        assertThat(COURSE.player().knowing(known).mean()).isCloseTo(mean, within(0.0005));
    }

    @Test
    void aLadderPreparedInSlicesIsTheSame() {
        Course sliced = new Course(DISTANCES, SYMMETRIES);
        int slices = 1;
        while (!sliced.prepare()) {
            slices++;
        }
        assertThat(slices).isGreaterThan(8);
        assertThat(sliced.rungs()).isEqualTo(COURSE.rungs());
    }

    @Test
    void theWholeLadderEndsAtTheOptimum() {
        List<Ladder.Rung> rungs = Ladder.of(COURSE.player(), Integer.MAX_VALUE);
        assertThat(rungs.get(rungs.size() - 1).mean()).isCloseTo(6.069, within(0.0005));
    }

    @Test
    void theRuleBringsAnyOnePieceHomeInTheFewestTurns() {
        int checked = 0;
        for (String pieces :
                List.of("G", "B", "R", "K", "GB", "GR", "GK", "BR", "BK", "RK", "GBR", "GBK", "GRK", "BRK", "GBRK")) {
            Target target = Target.of(UTSURO.goal(), pieces);
            Distances fewest = new Distances(target.asGoalOf(UTSURO), Metric.QUARTER);
            for (int number = 1; number < fewest.size(); number++) {
                Position start = fewest.at(number);
                String solved = solvedIn(start);
                if (solved.length() == pieces.length() - 1) {
                    Walkthrough taught = taught(start, target);
                    assertThat(taught.end()).matches(target::fits);
                    assertThat(taught.turns()).as(start.pieces()).hasSize(fewest.of(start));
                    assertKeepsToTheRule(taught, solved);
                    checked++;
                }
            }
        }
        assertThat(checked).isEqualTo(4 * 11 + 12 * 10 + 12 * 9 + 4 * 8);
    }

    @Test
    void aCardHasOneNameAndOneSolutionHoweverItIsTurned() {
        Set<String> names = new HashSet<>();
        for (Position drawn : COURSE.ladder()) {
            Shortcut card = COURSE.shortcut(drawn);
            assertThat(names.add(nameOf(card))).as(nameOf(card)).isTrue();
            assertThat(card.solution().turns()).hasSize(DISTANCES.of(drawn));
            assertThat(card.solution().chunks()).allMatch(chunk -> chunk.turns().size() <= 3);
            assertThat(card.solution().end()).isEqualTo(UTSURO.goal());
            for (Position turned : SYMMETRIES.classOf(drawn)) {
                assertThat(nameOf(COURSE.shortcut(turned))).isEqualTo(nameOf(card));
                assertThat(outlineOf(COURSE.shortcut(turned))).isEqualTo(outlineOf(card));
            }
        }
        assertThat(names).hasSize(40);
    }

    @Test
    void describesAShortcut() {
        Shortcut card = COURSE.shortcut(UTSURO.parsePosition("x..xBGK...R.x..x"));
        assertThat(card.cue())
                .isEqualTo(new Cue(
                        Cue.Base.CROSS, Cue.Kind.CUCKOO, "GR", "BK", "", "B", List.of(new Cue.Cuckoo('K', 'B'))));
        assertThat(card.solution().chunks())
                .map(chunk -> chunk.part() + " " + chunk.pieces() + " " + chunk.turns())
                .containsExactly("ASIDE G [NE]", "IN BK [NW]", "BACK G [NE']");
    }

    @Test
    void aWholeSolveAcceptsEveryNearestPieceAndEveryShortestSolution() {
        for (int number = 1; number < DISTANCES.size(); number += 37) {
            Position start = DISTANCES.at(number);
            Set<Turn> good = new HashSet<>(DISTANCES.bestTurns(start));
            RuleEvaluation evaluation = COURSE.wholeSolve(start, List.of());
            for (char piece : "GBRK".toCharArray()) {
                Target target = Target.of(UTSURO.goal(), solvedIn(start) + piece);
                if (solvedIn(start).indexOf(piece) < 0 && COURSE.turnsFor(piece, start) == evaluation.left()) {
                    Distances fewest = PARTIAL.computeIfAbsent(
                            target.pieces(), key -> new Distances(target.asGoalOf(UTSURO), Metric.QUARTER));
                    good.addAll(fewest.bestTurns(target.seenIn(start)));
                }
            }
            assertThat(evaluation.best()).containsExactlyInAnyOrderElementsOf(good);
            assertThat(start.after(evaluation.route())).isEqualTo(UTSURO.goal());
        }
    }

    @Test
    void aKnownShortcutMustBeTakenWhenItComesUp() {
        Position shortcut = COURSE.ladder().get(0);
        for (Position start : COURSE.player().leadingTo(shortcut)) {
            assertThat(COURSE.wholeSolve(start, List.of(shortcut)).steps())
                    .anyMatch(step -> SYMMETRIES.classOf(shortcut).contains(step.position())
                            && step.left() == DISTANCES.of(shortcut));
        }
    }

    /** The course's way for a placement of some pieces, with the others wherever they are not home. */
    private static Walkthrough taught(Position placement, Target target) {
        HomeDistances homes = COURSE.homes();
        int set = target.pieces()
                .chars()
                .map(piece -> 1 << homes.pieces().indexOf(piece))
                .sum();
        int number = DISTANCES.size() - 1;
        while (!target.seenIn(DISTANCES.at(number)).equals(placement)) {
            number--;
        }
        return new Walkthroughs(homes, SYMMETRIES, number, set, List.of()).easiest();
    }

    /** Free turns, which move no solved piece; at most two aside; more free turns; then those two undone. */
    private static void assertKeepsToTheRule(Walkthrough taught, String solved) {
        Target kept = Target.of(UTSURO.goal(), solved);
        Position position = taught.start();
        List<Turn> undoing = new ArrayList<>();
        for (Chunk chunk : taught.chunks()) {
            for (Turn turn : chunk.turns()) {
                switch (chunk.part()) {
                    case ASIDE -> undoing.add(0, turn.inverse());
                    case BACK -> assertThat(turn).isEqualTo(undoing.remove(0));
                    case NEAR, IN ->
                        assertThat(kept.seenIn(position.after(turn))).isEqualTo(kept.seenIn(position));
                }
                assertThat(undoing).hasSizeLessThanOrEqualTo(2);
                position = position.after(turn);
            }
        }
        assertThat(Text.join(" ", taught.chunks().stream().map(Chunk::part).toList()))
                .isIn(Part.IN.name(), "ASIDE IN BACK", "NEAR ASIDE IN BACK");
    }

    private static String solvedIn(Position position) {
        return "GBRK"
                .chars()
                .filter(piece -> position.pieces().indexOf(piece)
                        == UTSURO.goal().pieces().indexOf(piece))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static String nameOf(Shortcut card) {
        return card.cue().base() + " " + card.cue().kind() + " " + card.number();
    }

    private static List<Object> outlineOf(Shortcut card) {
        List<Object> outline = new ArrayList<>();
        Position position = card.solution().start();
        for (Chunk chunk : card.solution().chunks()) {
            position = position.after(chunk.turns());
            outline.addAll(List.of(chunk.part(), chunk.turns().size(), SYMMETRIES.representative(position)));
        }
        return outline;
    }
}
