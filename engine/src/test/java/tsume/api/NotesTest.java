package tsume.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NotesTest {
    @Test
    void eachReaderTellsWhatItSkipped() {
        List<String> notes = new ArrayList<>();
        assertThat(Board.parse("My board\nAB\nBA", notes::add)).isEqualTo(Board.parse("AB/BA"));
        TwistPuzzle puzzle = TwistPuzzle.parse("goal: AB # two\nW: A1 B1", notes::add);
        assertThat(puzzle.position("Swapped round\nb a", notes::add)).isEqualTo("BA");
        assertThat(notes)
                .containsExactly(
                        "line 1, 'My board', was skipped as a title",
                        "comments were skipped (line 1)",
                        "line 1, 'Swapped round', was skipped as a title");
    }
}
