package tsume.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ExampleTest {
    @Test
    void dealsSolvesAndTakesACensus() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Example.run(new PrintStream(printed, true, UTF_8));
        assertThat(printed.toString(UTF_8))
                .containsSubsequence(
                        "SOLVABLE in 24 moves; cleared: true",
                        "After the slide: [[A, B, #, A], [B, ., ., .]], with walls on [C1]",
                        "Random wins: ",
                        " of 100 games needed no shuffle",
                        "11880 positions, by distance: [1, 8, ",
                        "Solution: [",
                        "Shortest: [[U2, R2, U2], [R2, U2, R2]]",
                        "Random position solved: true",
                        "Oriented by [",
                        "3x3 has an odd number of cells");
    }
}
