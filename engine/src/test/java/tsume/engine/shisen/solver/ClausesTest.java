package tsume.engine.shisen.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClausesTest {
    @Test
    void forgettingKeepsTheRulesAndTheShortLessonsOnTheirWatchLists() {
        Clauses clauses = new Clauses();
        clauses.reset(8);
        clauses.add(new int[] {0, 1, 2, 3, 4, 5}, 0, 6);
        int firstLesson = clauses.used();
        clauses.add(new int[] {0, 2, 4, 6, 7}, 0, 5);
        clauses.add(new int[] {3, 0}, 0, 2);
        clauses.forgetLong(firstLesson);
        assertThat(watching(clauses, 0)).containsExactlyInAnyOrder(List.of(0, 1, 2, 3, 4, 5), List.of(3, 0));
        assertThat(watching(clauses, 3)).containsExactly(List.of(3, 0));
        assertThat(watching(clauses, 2)).isEmpty();
    }

    private static List<List<Integer>> watching(Clauses clauses, int literal) {
        int[] words = clauses.words;
        List<List<Integer>> found = new ArrayList<>();
        for (int clause = clauses.firstWatcher[literal]; clause != Clauses.END; ) {
            int start = clause + Clauses.LITERALS;
            found.add(Arrays.stream(words, start, start + words[clause]).boxed().toList());
            clause = words[clause + Clauses.NEXT + (words[start] == literal ? 0 : 1)];
        }
        return found;
    }
}
