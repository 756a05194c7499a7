package tsume.lab.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Preset;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;
import tsume.engine.shisen.solver.Solvability;
import tsume.engine.shisen.solver.Solver;
import tsume.engine.shisen.solver.Surveyor.Finding;
import tsume.engine.shisen.solver.Verdict;

class SurveyTest {
    private static final Duration AMPLE = Duration.ofHours(1);
    private static final Size SIZE = Preset.HARD.size();

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void oneSeedGivesTheSameFindingsOnAnyNumberOfThreads(int threads) {
        Survey survey = new Survey(SIZE, Rules.STANDARD, 3, 501, AMPLE);
        assertThat(findings(survey, threads)).hasSize(501).isEqualTo(findings(survey, 1));
    }

    @ParameterizedTest
    @CsvSource({"NONE, 200", "DOWN, 2000"})
    void theLimitStopsTheSameDealsAtTheSameStepOnAnyNumberOfThreads(Slide slide, int microseconds) {
        Survey survey = new Survey(SIZE, Rules.STANDARD.with(slide), 3, 128, Duration.ofNanos(1000L * microseconds));
        List<Finding> alone = findings(survey, 1);
        assertThat(alone).extracting(Finding::solvability).contains(Solvability.SOLVABLE, Solvability.UNDECIDED);
        assertThat(findings(survey, 128)).isEqualTo(alone);
    }

    @ParameterizedTest
    @CsvSource({"hard, NONE", "4x4, DOWN"})
    void eachFindingIsTheSolversVerdictOnThatDeal(String board, Slide slide) {
        Size size = Size.parse(board);
        List<Finding> findings = findings(new Survey(size, Rules.STANDARD.with(slide), 5, 200, AMPLE), 2);
        for (int deal = 0; deal < findings.size(); deal++) {
            Board dealt =
                    Dealer.UNIFORM.deal(size, Rules.STANDARD, new Rng(5, deal)).board();
            boolean solvable =
                    Solver.solve(dealt.under(Rules.STANDARD.with(slide)), () -> true) instanceof Verdict.Solvable;
            assertThat(findings.get(deal).solvability())
                    .isEqualTo(solvable ? Solvability.SOLVABLE : Solvability.UNSOLVABLE);
        }
    }

    /** The reference shares come from an independent solver. */
    @ParameterizedTest
    @CsvSource({"12x7, 0.008", "14x8, 0.063", "18x8, 0.082"})
    void theIntervalHoldsTheKnownShare(String size, double share) {
        Survey.Counts counts =
                new Survey(Size.parse(size), Rules.STANDARD, 1, 4000, AMPLE).run(2, done -> {}, (finding, deal) -> {});
        assertThat(counts.undecided()).isZero();
        assertThat(share).isBetween(counts.low(), counts.high());
    }

    @Test
    void undecidedDealsWidenTheIntervalUpward() {
        Survey.Counts counts = new Survey.Counts(80, 10, 10);
        assertThat(counts.low()).isEqualTo(new Rate(10, 100).low());
        assertThat(counts.high()).isEqualTo(new Rate(20, 100).high());
    }

    private static List<Finding> findings(Survey survey, int threads) {
        List<Finding> findings = new ArrayList<>();
        survey.run(threads, done -> {}, (finding, deal) -> findings.add(deal, finding));
        return findings;
    }
}
