package tsume.engine.trainer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tsume.engine.BadInput;
import tsume.engine.Params;
import tsume.engine.Text;
import tsume.engine.twist.format.Puzzles;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

class PlanTest {
    private static final Puzzle UTSURO = Puzzles.named("utsuro");
    private static final PuzzleTables TABLES = PuzzleTables.of(UTSURO, Metric.QUARTER);
    private static final String TWO_CASES = "cases=xG.x.B...KR.x..x,xK.xG..B....x.Rx";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TRAIN    | seed=7                | KB...R..G... ....B..RG..K KG......RB.. BG.....KR...
            TIMED    | seed=-1&depth=6       | .....B..K.RG ....R.BK.G.. .KBG....R... ....RGBK....
            STREAK   | seed=7&from=8         | R...GK....B. ..B..GR..K.. R...K....B.G K....G...RB.
            DRILL    | seed=7                | ..GKRB...... .B..G..KR... ....B..GK..R G..B...K.R..
            WAYPOINT | seed=4294967296       | .K.BG.R..... .....K..RGB. .B.RG...K... R.B....K...G
            DRILL    | seed=7&cases=G..B...KR...,K.G..B.....R | K.G..B.....R ....B.KGR... G..B...KR... ..GKB...R...
            """)
    void aSeedGivesTheSamePositionsInEveryRelease(Mode.Id mode, String query, String positions) {
        Plan plan = plan(mode, query);
        List<Position> dealt = new ArrayList<>(starts(plan, 3));
        dealt.add(plan.following().start(0, TABLES));
        assertThat(dealt.stream().map(Position::pieces).collect(Collectors.joining(" ")))
                .isEqualTo(positions);
    }

    @ParameterizedTest
    @EnumSource
    void aLinkReadsBackAsItsPlan(Mode.Id mode) {
        Plan plan = plan(mode, "position=GB......KR..&depth=5,3&from=4&pace=2&via=GBKR........");
        Plan read = plan(mode, Text.join("&", plan.link(UTSURO)));
        assertThat(read)
                .usingRecursiveComparison()
                .ignoringFields("mode.lesson", "mode.byTime")
                .isEqualTo(plan);
        assertThat(read.mode().grading().map(Grading::query))
                .isEqualTo(plan.mode().grading().map(Grading::query));
        assertThat(starts(read, 4)).isEqualTo(starts(plan, 4));
    }

    @Test
    void startsAreUniformOverTheUnsolvedPositions() {
        List<Integer> distances = distances(plan(Mode.Id.TIMED, "seed=1"), 4000);
        assertThat(distances).doesNotContain(0);
        assertThat(distances.stream().mapToInt(Integer::intValue).average().orElseThrow())
                .isCloseTo(6.069, within(0.06));
        assertThat(new HashSet<>(starts(plan(Mode.Id.TIMED, "seed=1&depth=2"), 1000)))
                .hasSize(44);
    }

    @Test
    void aStreakRisesAtItsPaceAndThenStaysAtTheTop() {
        assertThat(distances(plan(Mode.Id.STREAK, "from=3&pace=2"), 6)).containsExactly(3, 3, 4, 4, 5, 5);
        List<Integer> fromTheTop = distances(plan(Mode.Id.STREAK, "from=9"), 30);
        assertThat(fromTheTop).startsWith(9).contains(8).isSubsetOf(8, 9);
    }

    @Test
    void aDrillShowsEachCaseOnceALapInEveryOrientation() {
        List<Position> starts = starts(plan(Mode.Id.DRILL, TWO_CASES), 200);
        for (int lap = 0; lap < starts.size(); lap += 2) {
            assertThat(TABLES.caseOf(starts.get(lap))).isNotEqualTo(TABLES.caseOf(starts.get(lap + 1)));
        }
        assertThat(starts).containsAll(TABLES.distances().positionsAt(1));
    }

    @ParameterizedTest
    @CsvSource({
        "TIMED,depth=0",
        "DRILL,depth=10",
        "STREAK,from=x",
        "STREAK,pace=0",
        "DRILL,cases=G",
        "WAYPOINT,via=",
        "TRAIN,seed=a"
    })
    void refusesABadOption(Mode.Id mode, String query) {
        assertThatThrownBy(() -> plan(mode, query)).isInstanceOf(BadInput.class);
    }

    private static Plan plan(Mode.Id mode, String query) {
        return Plan.parse(mode, Params.parse(query), TABLES, 5);
    }

    private static List<Position> starts(Plan plan, int rounds) {
        return IntStream.range(0, rounds)
                .mapToObj(round -> plan.start(round, TABLES))
                .toList();
    }

    private static List<Integer> distances(Plan plan, int rounds) {
        return starts(plan, rounds).stream().map(TABLES.distances()::of).toList();
    }
}
