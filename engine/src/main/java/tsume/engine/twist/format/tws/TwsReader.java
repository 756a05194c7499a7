package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.Notes;
import tsume.engine.twist.format.MoveNames;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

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
    private final Iterator<TwsLine> lines;
    private final List<PieceSet> sets = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private final List<Move> shorthands = new ArrayList<>();
    private final Set<Illegal> illegal = new LinkedHashSet<>();
    private final Map<String, TwsLine> sequences = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final MoveNames names = new MoveNames();
    private @Nullable String name;
    private @Nullable Position goal;
    private int firstNumber;

    private TwsReader(String text, List<TwsLine> lines) {
        this.text = text;
        this.lines = lines.iterator();
    }

    /** Throws {@link BadTws} with the line and the cause. */
    public static Puzzle read(String text, String nameIfNone, Notes notes) {
        List<TwsLine> lines = TwsLine.withoutTitle(TwsLine.of(text, notes), KEYWORDS, Set.of("name", "set"), notes);
        return new TwsReader(text, lines).puzzle(nameIfNone);
    }

    /** Whether a text is meant as this format, rather than as a flat puzzle. */
    public static boolean recognises(String text) {
        boolean sets = false;
        for (TwsLine line : TwsLine.of(text, new Notes())) {
            if (line.keyword().startsWith("goal")) {
                return false;
            }
            sets |= line.keyword().equals("set") || line.keyword().equals("solved");
        }
        return sets;
    }

    /** twsearch's rule: x, y or z, perhaps with 2 or an apostrophe, or capitals and underscores before a v. */
    static boolean isRotation(String name) {
        return name.matches("[xyz][2']?|[A-Z_]+v");
    }

    private Puzzle puzzle(String nameIfNone) {
        while (lines.hasNext()) {
            command(lines.next());
        }
        if (goal == null) {
            throw new BadTws(0, TwsProblem.NO_GOAL);
        }
        for (String sequence : List.copyOf(sequences.keySet())) {
            expand(sequence, goal.stickers());
        }
        if (moves.isEmpty()) {
            throw new BadTws(0, TwsProblem.NO_MOVES);
        }
        return new Puzzle(
                name == null ? nameIfNone : name,
                sets,
                goal,
                moves,
                shorthands,
                List.copyOf(illegal),
                new TwsNotation(firstNumber),
                Optional.empty(),
                Extras.NONE);
    }

    private void command(TwsLine line) {
        switch (line.keyword()) {
            case "name" -> {
                require(name == null && sets.isEmpty() && !line.rest().isEmpty(), line, TwsProblem.MISPLACED_NAME);
                name = line.typed().valueAsTypedIn(text, " \t,;\u3000\u00A0");
            }
            case "set" -> readSet(line);
            case "solved", "startstate" -> {
                require(goal == null && !sets.isEmpty(), line, TwsProblem.MISPLACED_GOAL);
                line.expect(line.first());
                firstNumber = line.keyword().equals("solved") ? 1 : 0;
                goal = TwsBlock.read(line, lines, sets, firstNumber).goal();
            }
            case "move", "movetransformation" -> {
                line.expect(line.first() + " NAME");
                claimName(line);
                define(
                        line,
                        TwsBlock.read(line, lines, sets, line.keyword().equals("move") ? 1 : 0)
                                .move());
            }
            case "movealias", "movesequence" -> readSequence(line);
            case "illegal" -> readIllegal(line);
            default -> throw line.fault(TwsProblem.UNKNOWN_COMMAND, line.first());
        }
    }

    private void readSet(TwsLine line) {
        require(goal == null, line, TwsProblem.MISPLACED_SET);
        line.expect("Set NAME SIZE ORIENTATIONS");
        String setName = line.words().get(1);
        for (PieceSet set : sets) {
            if (set.name().equals(setName)) {
                throw line.fault(TwsProblem.SET_TWICE, setName);
            }
        }
        int first = sets.isEmpty() ? 0 : sets.get(sets.size() - 1).endSticker();
        PieceSet set = new PieceSet(
                setName, line.number(2, 1, TwsBlock.MAX_PIECE), line.number(3, 1, PieceSet.ANY_TWIST), first);
        if (sets.size() == MAX_SETS || set.endSticker() > MAX_STICKERS) {
            throw line.fault(TwsProblem.TOO_LARGE, setName, MAX_SETS, MAX_STICKERS);
        }
        sets.add(set);
    }

    /** Slots and pieces count from 1 here even after {@code StartState}, as they do for twsearch. */
    private void readIllegal(TwsLine line) {
        if (goal == null) {
            throw line.fault(TwsProblem.MISPLACED_ILLEGAL, line.first());
        }
        if (line.words().size() < 4) {
            line.expect("Illegal SET SLOT PIECE...");
        }
        String setName = line.words().get(1);
        PieceSet set = sets.stream()
                .filter(known -> known.name().equals(setName))
                .findFirst()
                .orElseThrow(() ->
                        line.fault(TwsProblem.ILLEGAL_SET, setName, sets.get(0).name()));
        int slot = line.number(2, 1, set.size());
        int lastPiece = 1;
        for (int home = 0; home < set.size(); home++) {
            lastPiece = Math.max(lastPiece, set.piece(goal, home) + 1);
        }
        for (int word = 3; word < line.words().size(); word++) {
            int piece = line.number(word, 1, lastPiece);
            Illegal placement = new Illegal(set, slot - 1, piece - 1);
            if (placement.occursIn(goal)) {
                throw line.fault(TwsProblem.ILLEGAL_GOAL, piece, slot);
            }
            illegal.add(placement);
        }
    }

    private void readSequence(TwsLine line) {
        if (line.keyword().equals("movealias")) {
            line.expect("MoveAlias NAME MOVE");
        } else if (line.words().size() < 3 || line.words().size() > MAX_SEQUENCE + 2) {
            throw line.fault(TwsProblem.SEQUENCE_LENGTH, MAX_SEQUENCE);
        }
        claimName(line);
        sequences.put(line.words().get(1), line);
    }

    private void claimName(TwsLine line) {
        require(goal != null, line, TwsProblem.MISPLACED_MOVE);
        if (!taken.add(line.words().get(1))) {
            throw line.fault(TwsProblem.MOVE_TWICE, line.words().get(1));
        }
        if (taken.size() > MAX_MOVES) {
            throw line.fault(TwsProblem.TOO_MANY_MOVES, MAX_MOVES);
        }
    }

    private void define(TwsLine line, Permutation permutation) {
        Move move = new Move(line.words().get(1), permutation);
        boolean shorthand = line.keyword().equals("movealias") || isRotation(move.name());
        (shorthand ? shorthands : moves).add(move);
        names.define(move);
    }

    /** A sequence may use one that comes later in the file. Other names, and finished sequences, need nothing. */
    private void expand(String sequence, int stickers) {
        TwsLine line = sequences.remove(sequence);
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
                    .map(Turn::permutation)
                    .orElseThrow(() -> line.fault(TwsProblem.UNDEFINED_MOVE, word)));
        }
        define(line, whole);
    }

    private static void require(boolean inPlace, TwsLine line, TwsProblem problem) {
        if (!inPlace) {
            throw line.fault(problem, line.first());
        }
    }
}
