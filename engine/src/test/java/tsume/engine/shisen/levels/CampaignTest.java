package tsume.engine.shisen.levels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Border;
import tsume.engine.shisen.Exhaustive;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Link;
import tsume.engine.shisen.Matching;
import tsume.engine.shisen.Move;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Verdict;

class CampaignTest {
    private record Measured(CampaignLevel level, Verdict verdict, double randomWins) {
        static Measured of(CampaignLevel level) {
            Grader grader = new Grader(level.board(), Grader.SEED);
            grader.playUpTo(Grader.GAMES);
            return new Measured(level, grader.verdict(() -> true), (double) grader.wins() / Grader.GAMES);
        }

        Board board() {
            return level.board();
        }

        @Override
        public String toString() {
            return level.number() + " " + level.name() + " " + randomWins;
        }
    }

    private static final List<Measured> LEVELS =
            Campaign.levels().stream().map(Measured::of).toList();

    @Test
    void hasManyLevelsAndLayouts() {
        assertThat(LEVELS).hasSizeGreaterThanOrEqualTo(120);
        assertThat(LEVELS.stream().map(each -> new Layout(each.board())).distinct())
                .hasSizeGreaterThanOrEqualTo(120);
    }

    @Test
    void everyLevelCanBeCleared() {
        assertThat(LEVELS)
                .allSatisfy(each -> Exhaustive.assertClears(each.board(), ((Verdict.Solvable) each.verdict()).moves()));
    }

    @Test
    void randomPlayClearsTheFirstTwentyAndFailsTheLastTwenty() {
        assertThat(LEVELS.subList(0, 20)).allMatch(each -> each.randomWins() > 0.85);
        assertThat(LEVELS.subList(LEVELS.size() - 20, LEVELS.size())).allMatch(each -> each.randomWins() < 0.3);
    }

    @Test
    void noLevelIsMuchEasierThanTheOneBeforeItInItsChapter() {
        for (Chapter chapter : Chapter.values()) {
            List<Measured> levels = of(chapter);
            for (int i = 1; i < levels.size(); i++) {
                assertThat(levels.get(i).randomWins())
                        .as(levels.get(i).toString())
                        .isLessThan(levels.get(i - 1).randomWins() + 0.025);
            }
            assertThat(levels.get(levels.size() - 1).randomWins())
                    .isLessThan(levels.get(0).randomWins() - 0.05);
        }
    }

    @Test
    void eachChapterIsHarderThanTheOneBefore() {
        TreeMap<Chapter, Double> means = LEVELS.stream()
                .collect(groupingBy(
                        each -> each.level().chapter(), TreeMap::new, averagingDouble(Measured::randomWins)));
        assertThat(new ArrayList<>(means.values())).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void eachChapterKeepsToItsIdea() {
        for (Slide slide : Slide.values()) {
            assertPlayedUnder(
                    slide == Slide.NONE ? Chapter.SHAPES : Chapter.valueOf(slide.name()), Rules.STANDARD.with(slide));
        }
        assertPlayedUnder(Chapter.CLOSED_BORDER, Rules.STANDARD.with(Border.CLOSED));
        assertPlayedUnder(Chapter.ONE_BEND, Rules.STANDARD.withBends(1));
        assertPlayedUnder(Chapter.THREE_BENDS, Rules.STANDARD.withBends(3));
        assertPlayedUnder(Chapter.GROUPS, Rules.STANDARD.with(Matching.MAHJONG));
        assertThat(of(Chapter.WALLS)).noneMatch(each -> each.board().walls().isEmpty());
        assertThat(LEVELS)
                .filteredOn(each ->
                        each.level().mode().limitSeconds() > each.level().mode().parSeconds())
                .isEqualTo(of(Chapter.COUNTDOWN));
    }

    @Test
    void aProblemHasSeveralFirstMovesOfWhichOneWins() {
        assertThat(of(Chapter.PROBLEMS))
                .allSatisfy(each -> assertThat(each.board().moves())
                        .hasSizeGreaterThan(1)
                        .filteredOn(move -> Exhaustive.isSolvable(each.board().after(move)))
                        .hasSize(1));
    }

    @Test
    void theOpeningLevelsCannotBeBegunWithoutTheirLesson() {
        assertThat(firstBends("straight")).containsOnly(0);
        assertThat(firstBends("corner")).containsOnly(1);
        assertThat(firstBends("zigzag")).containsOnly(2);
        Board outside = named("outside");
        assertThat(outside.under(Rules.STANDARD.with(Border.CLOSED)).moves()).isEmpty();
    }

    @Test
    void theNearestPairsLoseTheTangle() {
        assertThat(named("tangle")
                        .after(Move.parse("A1-A2"))
                        .after(Move.parse("F1-F2"))
                        .isStuck())
                .isTrue();
    }

    /** The browser's CampaignPagesTest measures the tiles of the largest. */
    @Test
    void noLevelExceedsTenColumnsOrElevenRows() {
        assertThat(LEVELS)
                .allMatch(each ->
                        each.board().size().width() <= 10 && each.board().size().height() <= 11);
    }

    @Test
    void everyLevelKeepsTheShapeOfItsPlanAsItSlides() throws IOException {
        List<LevelText> plans = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("../scripts/campaign"))) {
            for (Path file : files.sorted().toList()) {
                plans.addAll(LevelFile.split(Files.readString(file)));
            }
        }
        assertThat(plans).hasSameSizeAs(LEVELS);
        Params none = new Params(List.of());
        for (Measured each : LEVELS) {
            assertThat(new Layout(each.board()))
                    .as(each.toString())
                    .isEqualTo(plans.get(each.level().number() - 1)
                            .readAsLayout(none, new Notes())
                            .layout());
        }
    }

    /** Stars, saved games and race links all depend on a level's number, board, rules and times. */
    @Test
    void noLevelEverChanges() throws IOException {
        assertThat(LEVELS.stream().map(each -> fingerprint(each.level())))
                .containsExactlyElementsOf(
                        Files.readAllLines(Path.of("src/test/resources/tsume/engine/shisen/frozen-levels.tsv")));
    }

    private static String fingerprint(CampaignLevel level) {
        CRC32 sum = new CRC32();
        sum.update(level.setup().query().getBytes(UTF_8));
        return level.number() + "\t" + level.name() + "\t" + Long.toHexString(sum.getValue());
    }

    private static void assertPlayedUnder(Chapter chapter, Rules rules) {
        assertThat(of(chapter)).extracting(each -> each.board().rules()).containsOnly(rules);
    }

    private static List<Measured> of(Chapter chapter) {
        return LEVELS.stream().filter(each -> each.level().chapter() == chapter).toList();
    }

    private static Board named(String name) {
        return LEVELS.stream()
                .filter(each -> each.level().name().equals(name))
                .findFirst()
                .orElseThrow()
                .board();
    }

    private static Stream<Integer> firstBends(String name) {
        Board board = named(name);
        return board.moves().stream()
                .map(move -> ((Link.Open) board.link(move.first(), move.second()))
                        .route()
                        .bends());
    }
}
