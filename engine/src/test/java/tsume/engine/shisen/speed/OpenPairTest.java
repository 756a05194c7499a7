package tsume.engine.shisen.speed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tsume.engine.shisen.Board;

class OpenPairTest {
    @ParameterizedTest
    @CsvSource({
        "AA,STRAIGHT",
        "A.....A,STRAIGHT",
        "A......A,FAR",
        "A../.../..A,ONE_BEND",
        "ABCD/..../EFGA,TWO_BENDS",
        "A.B.A/.....,TWO_BENDS",
        "A.B.A,BORDER",
        "A..B....A,BORDER",
        "A..B....A/.........,FAR"
    })
    void eachPairHasOneType(String tiles, LinkType type) {
        assertThat(OpenPair.allOn(Board.parse(tiles)))
                .extracting(OpenPair::type)
                .containsExactly(type);
    }
}
