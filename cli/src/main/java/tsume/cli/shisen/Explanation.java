package tsume.cli.shisen;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tsume.cli.common.Output;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.solver.Reason;
import tsume.engine.shisen.solver.Verdict;

/** Why a board cannot be cleared, in the names that its writer gave its kinds. */
record Explanation(NamedBoard named, String type, List<Integer> kinds, String sentence) {
    static String word(Verdict verdict) {
        if (verdict instanceof Verdict.Undecided) {
            return "undecided";
        }
        return verdict instanceof Verdict.Solvable ? "solvable" : "unsolvable";
    }

    static Optional<Explanation> of(NamedBoard named, Verdict verdict) {
        return verdict instanceof Verdict.Unsolvable lost ? Optional.of(of(named, lost.reason())) : Optional.empty();
    }

    static Explanation of(NamedBoard named, Reason reason) {
        if (reason instanceof Reason.OddCount odd) {
            String advice = named.likelyWall()
                    .map(wall -> " If " + wall + " is a wall, say so with --wall '" + wall + "'.")
                    .orElse("");
            String sentence = "kind " + name(named, odd.kind()) + " has an odd number of tiles." + advice;
            return new Explanation(named, "odd-count", List.of(odd.kind()), sentence);
        }
        if (reason instanceof Reason.Locked locked) {
            List<String> names = names(named, locked.kinds());
            int last = names.size() - 1;
            String fault = last == 0
                    ? "the tiles of kind " + names.get(0) + " cannot all be paired"
                    : "kinds " + String.join(", ", names.subList(0, last)) + " and " + names.get(last)
                            + " lock each other in";
            return new Explanation(named, "locked", locked.kinds(), fault + ", even with every other tile gone.");
        }
        return new Explanation(named, "exhausted", List.of(), "the search ruled out every order of moves.");
    }

    Output.Fields fields() {
        Output.Fields fields = new Output.Fields().with("type", type).with("kinds", names(named, kinds));
        named.likelyWall().ifPresent(wall -> fields.with("advice", "--wall " + wall));
        return fields;
    }

    private static List<String> names(NamedBoard named, List<Integer> kinds) {
        return kinds.stream().map(kind -> name(named, kind)).toList();
    }

    /** A kind of several faces goes by all their names. */
    private static String name(NamedBoard named, int kind) {
        return named.board().rules().matching().facesLike(kind).stream()
                .map(named::nameOf)
                .collect(Collectors.joining("/"));
    }
}
