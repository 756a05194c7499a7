package tsume.engine.shisen.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tsume.engine.BadInput;
import tsume.engine.shisen.Cell;

class MendingTest {
    @Test
    void oneCellTakesAnothersPicture() {
        BoardReading mended = at("A1", false, "1q.1.1.2").sameAs(Cell.parse("D1"));
        assertThat(mended.board().query()).isEqualTo("tiles=2,1,1,2");
        assertThat(mended.unsure()).isEmpty();
    }

    @Test
    void mergedFlowersKeepTheirFacesAndMatch() {
        BoardReading reading = row("1q.2q.3q.4q");
        for (String[] pair : new String[][] {{"A1", "B1"}, {"B1", "C1"}, {"C1", "D1"}}) {
            reading = new Mending(reading, Cell.parse(pair[0]), false).sameAs(Cell.parse(pair[1]));
        }
        assertThat(reading.board().query()).isEqualTo("tiles=1,2,3,4&same=1,2,3,4");
        assertThat(reading.unsure()).isEmpty();
    }

    @Test
    void aMergedPictureCanBePartedAgain() {
        assertThat(at("A1", true, "1.1.2-1.2-1").asOwnKind().board().query()).isEqualTo("tiles=1,1,2,2");
    }

    @Test
    void aWholePictureBecomesWallsOrEmptyAndThenTilesAgain() {
        BoardReading walled = at("A1", true, "1.2.1.2").asWall();
        assertThat(walled.board()).hasToString("x,2,x,2");
        assertThat(new Mending(walled, Cell.parse("C1"), true).asEmpty().board())
                .hasToString("0,2,0,2");
        assertThat(new Mending(walled, Cell.parse("C1"), true).asOwnKind().board())
                .hasToString("1,2,1,2");
    }

    @Test
    void bareCellsChangeOneAtATime() {
        assertThat(at("A1", true, "0.0.1.1").asWall().board()).hasToString("x,0,1,1");
        assertThat(at("A1", true, "0.0.1.1").asOwnKind().board()).hasToString("2,0,1,1");
    }

    @Test
    void confirmingEndsADoubtButNotAnOddCount() {
        assertThat(at("A1", false, "1q.1.0.0").confirmed().unsure()).isEmpty();
        assertThat(at("A1", false, "1q.2.2.0").confirmed().unsure()).containsExactly(Cell.parse("A1"));
    }

    @Test
    void aReadingIsWrittenAsItIsRead() {
        assertThat(row("1q.2-1.3-w.4-0q")).hasToString("0,0,40,10_4x1_1q.2-1.3-w.4-0q");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1.1", "1.1.1.", "1.1.1.999", "1.1.1.1-1-1", "1.1.1.-1", "1.1.1.1_"})
    void aDamagedReadingIsRefused(String marks) {
        assertThatExceptionOfType(BadInput.class).isThrownBy(() -> row(marks));
    }

    private static Mending at(String cell, boolean whole, String marks) {
        return new Mending(row(marks), Cell.parse(cell), whole);
    }

    private static BoardReading row(String marks) {
        return BoardReading.parse("0,0,40,10_4x1_" + marks);
    }
}
