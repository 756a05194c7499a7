package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.twist.format.TypedTurns;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/**
 * Makes a puzzle with fewer moves, or with a goal that asks less. It reads the same positions and scrambles as the whole
 * one, so that no search needs to know of the change.
 */
public final class Subpuzzles {
    private Subpuzzles() {}

    /** With only these moves, such as {@code U,R,F2}. Each brings its repeats, so {@code F2} does not bring {@code F}. */
    public static Puzzle withMoves(Puzzle puzzle, String list, Notes notes) {
        return withMoves(puzzle, TypedTurns.read(puzzle, withoutAngleBrackets(list), notes));
    }

    public static Puzzle withMoves(Puzzle puzzle, List<Turn> turns) {
        List<Move> kept = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        for (Turn typed : turns) {
            Turn turn = typed.signedSteps() == 1 ? typed : typed.reduced();
            if (turn.signedSteps() == 0) {
                throw new BadTws(0, TwsProblem.IDLE_MOVE_CHOSEN, typed);
            }
            if (!listed.add(turn.move().name())) {
                throw new BadTws(0, TwsProblem.MOVE_CHOSEN_TWICE, turn.move().name());
            }
            kept.add(Move.of(turn));
        }
        if (kept.isEmpty()) {
            throw new BadTws(
                    0, TwsProblem.NO_MOVES_CHOSEN, puzzle.moves().get(0).name());
        }
        return puzzle.withOnly(kept);
    }

    public static Puzzle ignoring(Puzzle puzzle, String setName) {
        return ignoringOrder(ignoringTwists(puzzle, setName), setName);
    }

    /** The set's pieces need only be on their own slots. */
    public static Puzzle ignoringTwists(Puzzle puzzle, String setName) {
        PieceSet set = named(puzzle, setName);
        char[] goal = puzzle.goal().pieces().toCharArray();
        for (int slot = 0; slot < set.size() && set.orientations() > 1; slot++) {
            set.put(goal, slot, set.piece(puzzle.goal(), slot), PieceSet.ANY_TWIST);
        }
        return withGoal(puzzle, goal);
    }

    /** The set's pieces become identical, except that those whose twist matters stay apart from the others. */
    public static Puzzle ignoringOrder(Puzzle puzzle, String setName) {
        PieceSet set = named(puzzle, setName);
        if (puzzle.illegal().stream().anyMatch(illegal -> illegal.set().equals(set))) {
            throw new BadTws(0, TwsProblem.ILLEGAL_SET_IGNORED, set.name());
        }
        char[] goal = puzzle.goal().pieces().toCharArray();
        Map<Boolean, Integer> firstOfKind = new HashMap<>();
        for (int slot = 0; slot < set.size(); slot++) {
            int twist = set.twist(puzzle.goal(), slot);
            int piece = set.piece(puzzle.goal(), slot);
            set.put(goal, slot, firstOfKind.computeIfAbsent(twist == PieceSet.ANY_TWIST, wild -> piece), twist);
        }
        return withGoal(puzzle, goal);
    }

    /** Cubers write a group by its generators, as {@code <R, U>}. */
    private static String withoutAngleBrackets(String list) {
        String text = list.strip();
        boolean enclosed = (text.startsWith("<") && text.endsWith(">")) || (text.startsWith("⟨") && text.endsWith("⟩"));
        return enclosed ? text.substring(1, text.length() - 1) : list;
    }

    private static Puzzle withGoal(Puzzle puzzle, char[] goal) {
        int firstNumber = ((TwsNotation) puzzle.notation()).firstNumber();
        return puzzle.withGoal(Position.of(goal))
                .with(new TwsNotation(firstNumber, Optional.of(TwsNotation.definedGoal(puzzle))));
    }

    /** In either case, unless that could be two sets. */
    private static PieceSet named(Puzzle puzzle, String typed) {
        if (puzzle.isFlat()) {
            throw new BadTws(0, TwsProblem.NO_SETS, puzzle.name());
        }
        String name = Text.plain(typed).trim();
        List<PieceSet> alike = puzzle.sets().stream()
                .filter(set -> set.name().equalsIgnoreCase(name))
                .toList();
        return alike.stream()
                .filter(set -> alike.size() == 1 || set.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadTws(
                        0,
                        TwsProblem.NO_SUCH_SET,
                        typed,
                        Text.join(
                                ", ", puzzle.sets().stream().map(PieceSet::name).toList())));
    }
}
