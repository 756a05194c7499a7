package tsume.cli.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tsume.cli.common.Environment;
import tsume.cli.common.Reading;
import tsume.cli.common.Refusal;
import tsume.engine.Text;
import tsume.engine.twist.format.tws.Subpuzzles;
import tsume.engine.twist.model.Puzzle;

/** The options that leave out some of a puzzle's moves, or part of its goal. */
final class SubpuzzleOptions {
    @Option(
            names = "--only-moves",
            paramLabel = "MOVES",
            description = "Use only these moves and their repeats, such as U,R,F2. A scramble may still use all.")
    private @Nullable String moves;

    @Option(names = "--ignore", paramLabel = "SETS", description = "Of a .tws puzzle, sets that need not be solved.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--ignore-twists", paramLabel = "SETS", description = "Sets whose orientations do not matter.")
    private List<String> twistsIgnored = new ArrayList<>();

    @Option(names = "--ignore-order", paramLabel = "SETS", description = "Sets whose pieces count as identical.")
    private List<String> orderIgnored = new ArrayList<>();

    Puzzle applyTo(Puzzle whole, Environment environment) {
        // Twists go first, since pieces stay apart if only some have a twist that matters.
        Puzzle puzzle = forEachSet(whole, "--ignore-twists", twistsIgnored, Subpuzzles::ignoringTwists);
        puzzle = forEachSet(puzzle, "--ignore-order", orderIgnored, Subpuzzles::ignoringOrder);
        Puzzle relaxed = forEachSet(puzzle, "--ignore", ignored, Subpuzzles::ignoring);
        String list = moves;
        return list == null
                ? relaxed
                : Refusal.at(
                        "--only-moves",
                        () -> Reading.ofArgument(environment, notes -> Subpuzzles.withMoves(relaxed, list, notes)));
    }

    private static Puzzle forEachSet(
            Puzzle whole, String option, List<String> lists, BiFunction<Puzzle, String, Puzzle> change) {
        Puzzle puzzle = whole;
        for (String list : lists) {
            List<String> sets = Text.words(Text.plain(list), " ,;");
            for (String set : sets.isEmpty() ? List.of(list) : sets) {
                Puzzle before = puzzle;
                puzzle = Refusal.at(option, () -> change.apply(before, set));
            }
        }
        return puzzle;
    }
}
