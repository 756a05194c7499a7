package tsume.engine.shisen.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.Rng;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.shisen.Slide;

/**
 * A fingerprint of each search. A change that is meant only to be faster must leave these counts alone; one that
 * searches differently updates them.
 */
class NodeCountTest {
    @ParameterizedTest
    @CsvSource({"18x8, NONE, 3960", "24x12, NONE, 6484", "hard, DOWN, 15261"})
    void sixtyUniformDealsTakeTheSameNodes(String size, Slide slide, int nodes) {
        Surveyor surveyor = new Surveyor(Size.parse(size), Rules.STANDARD.with(slide));
        int searched = 0;
        for (int deal = 0; deal < 60; deal++) {
            searched += surveyor.examine(new Rng(1, deal), () -> true).nodesSearched();
        }
        assertThat(searched).isEqualTo(nodes);
    }
}
