package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.Notes;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.Permutation;
import tsume.lab.twist.PieceSet;
import tsume.lab.twist.State;
import tsume.lab.twist.Unusable;

/** Reads the {@code .tws} definitions of twsearch and ksolve. */
public final class TwsReader {
    public static final int MAX_SETS = 500;
    public static final int MAX_STICKERS = 5000;
    public static final int MAX_MOVES = 500;
    public static final int MAX_SEQUENCE = 100;

    private static final Set<String> KEYWORDS = Set.of(
            "name",
            "set",
            "solved",
            "startstate",
            "move",
            "movetransformation",
            "movealias",
            "movesequence",
            "illegal",
            "end");

    private final String text;
    private final Iterator<Line> lines;
    private final List<PieceSet> sets = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<Move> shorthands = new ArrayList<>();
    private final Map<String, Line> sequences = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final MoveNames names = new MoveNames();
    private @Nullable String name;
    private @Nullable State goal;
    private int firstNumber;

    private TwsReader(String text, List<Line> lines) {
        this.text = text;
        this.lines = lines.iterator();
    }

    /** Throws {@link Unusable} with the line and the cause. */
    public static Definition read(String text, String nameIfNone, Notes notes) {
        List<Line> lines = Line.withoutTitle(Line.of(text, notes), KEYWORDS, Set.of("name", "set"), notes);
        return new TwsReader(text, lines).definition(nameIfNone);
    }

    /** Whether a text is meant as this format, rather than as a flat puzzle. */
    public static boolean recognises(String text) {
        boolean sets = false;
        for (Line line : Line.of(text, new Notes())) {
            if (line.keyword().startsWith("goal")) {
                return false;
            }
            sets |= line.keyword().equals("set") || line.keyword().equals("solved");
        }
        return sets;
    }

    private Definition definition(String nameIfNone) {
        while (lines.hasNext()) {
            command(lines.next());
        }
        if (goal == null) {
            throw new Unusable("the definition has no goal; add Set lines, then a Solved block");
        }
        for (String sequence : List.copyOf(sequences.keySet())) {
            expand(sequence, goal.stickers());
        }
        if (moves.isEmpty()) {
            throw new Unusable("the definition has no moves, rotations and aliases apart; add a Move block");
        }
        return new Definition(name == null ? nameIfNone : name, sets, goal, firstNumber, moves, shorthands);
    }

    private void command(Line line) {
        switch (line.keyword()) {
            case "name" -> {
                require(
                        name == null && sets.isEmpty() && !line.rest().isEmpty(),
                        line,
                        "write 'Name NAME' once, at the top");
                name = line.typed().valueAsTypedIn(text, " \t,;\u3000\u00A0");
            }
            case "set" -> readSet(line);
            case "solved", "startstate" -> {
                require(goal == null && !sets.isEmpty(), line, "give one goal, after the Set lines");
                line.expect(line.first());
                firstNumber = line.keyword().equals("solved") ? 1 : 0;
                goal = Block.read(line, lines, sets, firstNumber).goal();
            }
            case "move", "movetransformation" -> {
                line.expect(line.first() + " NAME");
                claimName(line);
                define(
                        line,
                        Block.read(line, lines, sets, line.keyword().equals("move") ? 1 : 0)
                                .move());
            }
            case "movealias", "movesequence" -> readSequence(line);
            case "illegal" ->
                throw line.fault(
                        Unusable.quote(line.first())
                                + " is not supported: every move must be possible in every position; use twsearch for this puzzle");
            default ->
                throw line.fault(
                        Unusable.quote(line.first()) + " is not supported; use Name, Set, Solved, StartState, Move,"
                                + " MoveTransformation, MoveAlias or MoveSequence, or put # before a note");
        }
    }

    private void readSet(Line line) {
        require(goal == null, line, "put every Set before the goal");
        line.expect("Set NAME SIZE ORIENTATIONS");
        String setName = line.words().get(1);
        for (PieceSet set : sets) {
            if (set.name().equals(setName)) {
                throw line.fault("set " + Unusable.quote(setName) + " is defined twice; rename one");
            }
        }
        int first = sets.isEmpty() ? 0 : sets.get(sets.size() - 1).endSticker();
        PieceSet set =
                new PieceSet(setName, line.number(2, 1, Block.MAX_PIECE), line.number(3, 1, State.ANY_TWIST), first);
        if (sets.size() == MAX_SETS || set.endSticker() > MAX_STICKERS) {
            throw line.fault("set " + Unusable.quote(setName) + " makes the puzzle too large; keep to " + MAX_SETS
                    + " sets, whose sizes times orientations add up to at most " + MAX_STICKERS);
        }
        sets.add(set);
    }

    private void readSequence(Line line) {
        if (line.keyword().equals("movealias")) {
            line.expect("MoveAlias NAME MOVE");
        } else if (line.words().size() < 3 || line.words().size() > MAX_SEQUENCE + 2) {
            throw line.fault("this sequence is empty or too long; give a name, then 1 to " + MAX_SEQUENCE + " moves");
        }
        claimName(line);
        sequences.put(line.words().get(1), line);
    }

    private void claimName(Line line) {
        require(goal != null, line, "put the goal before the moves");
        if (!taken.add(line.words().get(1))) {
            throw line.fault("move " + Unusable.quote(line.words().get(1)) + " is defined twice; rename one");
        }
        if (taken.size() > MAX_MOVES) {
            throw line.fault("this is one move too many; keep to " + MAX_MOVES);
        }
    }

    private void define(Line line, Permutation permutation) {
        Move move = new Move(line.words().get(1), permutation);
        boolean shorthand = line.keyword().equals("movealias") || MoveNames.isRotation(move.name());
        (shorthand ? shorthands : moves).add(move);
        names.define(move);
    }

    /** A sequence may use one that comes later in the file. Other names, and finished sequences, need nothing. */
    private void expand(String sequence, int stickers) {
        Line line = sequences.remove(sequence);
        if (line == null) {
            return;
        }
        Permutation whole = Permutation.identity(stickers);
        for (String word : line.words().subList(2, line.words().size())) {
            MoveNames.bases(word).stream()
                    .filter(taken::contains)
                    .filter(base -> !base.equals(sequence))
                    .findFirst()
                    .ifPresent(base -> expand(base, stickers));
            whole = whole.then(names.find(word)
                    .map(Move::permutation)
                    .orElseThrow(() -> line.fault(
                            Unusable.quote(word) + " is not defined, or only through this line; define it as a move")));
        }
        define(line, whole);
    }

    private static void require(boolean inPlace, Line line, String mend) {
        if (!inPlace) {
            throw line.fault(Unusable.quote(line.first()) + " cannot stand here; " + mend);
        }
    }
}
