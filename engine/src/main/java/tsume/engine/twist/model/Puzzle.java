package tsume.engine.twist.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/**
 * Any puzzle whose moves permute and twist pieces. A flat one has a single set of pieces, no twists, and a picture.
 *
 * @param shorthands rotations and aliases: a scramble may use them, but a search does not
 * @param illegal what no turn may end in. A turn of several steps may pass through it
 */
public record Puzzle(
        String name,
        List<PieceSet> sets,
        Position goal,
        List<Move> moves,
        List<Move> shorthands,
        List<Illegal> illegal,
        Notation notation,
        Optional<Picture> flatPicture,
        Extras extras) {
    /** A page waits for a course's tables. */
    public static final int MOST_COURSE_ARRANGEMENTS = 30_000;

    public Puzzle {
        sets = List.copyOf(sets);
        moves = List.copyOf(moves);
        shorthands = List.copyOf(shorthands);
        illegal = List.copyOf(illegal);
    }

    /** One whose every turn is always possible. */
    public Puzzle(
            String name,
            List<PieceSet> sets,
            Position goal,
            List<Move> moves,
            List<Move> shorthands,
            Notation notation,
            Optional<Picture> flatPicture,
            Extras extras) {
        this(name, sets, goal, moves, shorthands, List.of(), notation, flatPicture, extras);
    }

    /**
     * If so, the positions form no group. A stabiliser chain or a pattern table then gives only bounds, and two turns
     * that commute may be possible in one order alone.
     */
    public boolean hasIllegalPositions() {
        return !illegal.isEmpty();
    }

    public boolean isLegal(Position position) {
        return firstIllegalIn(position).isEmpty();
    }

    public Optional<Illegal> firstIllegalIn(Position position) {
        for (Illegal placement : illegal) {
            if (placement.occursIn(position)) {
                return Optional.of(placement);
            }
        }
        return Optional.empty();
    }

    public boolean isFlat() {
        return flatPicture.isPresent();
    }

    /** Of a flat puzzle. */
    public Picture picture() {
        return flatPicture.orElseThrow();
    }

    public Grid grid() {
        return picture().grid();
    }

    public String label(char piece) {
        return picture().label(piece);
    }

    /** The ways to lay a flat puzzle's pieces on its slots, reachable or not. */
    public double arrangements() {
        double arrangements = 1;
        int placed = 0;
        for (char piece : goal.distinctPieces().toCharArray()) {
            for (int copy = 1; copy <= goal.count(piece); copy++) {
                arrangements = arrangements * ++placed / copy;
            }
        }
        return arrangements;
    }

    /** Whether pieces can be brought home one by one, and no symmetry can take a blank for a piece. */
    public boolean suitsACourse() {
        int pieces = new Target(goal).pieces().length();
        int blanks = goal.count(Position.BLANK);
        return pieces >= 2
                && blanks >= 2
                && pieces + blanks == goal.stickers()
                && arrangements() <= MOST_COURSE_ARRANGEMENTS;
    }

    /**
     * Sixteen hexadecimal digits that keep one flat puzzle's stored entries apart from another's. They come from all
     * that gives positions, turns and seeds their meaning, and not from the name or the looks. They must never change.
     */
    public String identity(Metric metric) {
        StringBuilder content = new StringBuilder(
                metric + " " + extras.sampler() + " " + Text.join("/", picture().rows(goal)));
        for (Move move : moves) {
            content.append('\n').append(move.name());
            move.cycles().forEach(cycle -> content.append(':').append(Text.join(" ", cycle)));
        }
        return hash(content, 0x9E3779B1) + hash(content, 0x85EBCA6B);
    }

    public Puzzle withGoal(Position other) {
        return new Puzzle(name, sets, other, moves, shorthands, illegal, notation, flatPicture, extras);
    }

    public Puzzle withMoves(List<Move> others) {
        return new Puzzle(name, sets, goal, others, shorthands, illegal, notation, flatPicture, extras);
    }

    /** The moves that are left out become shorthands, so that a scramble may still use them. */
    public Puzzle withOnly(List<Move> kept) {
        List<Move> others = new ArrayList<>(moves);
        others.addAll(shorthands);
        others.removeAll(kept);
        return new Puzzle(name, sets, goal, kept, others, illegal, notation, flatPicture, extras);
    }

    public Puzzle withIllegal(List<Illegal> others) {
        return new Puzzle(name, sets, goal, moves, shorthands, others, notation, flatPicture, extras);
    }

    public Puzzle with(Notation other) {
        return new Puzzle(name, sets, goal, moves, shorthands, illegal, other, flatPicture, extras);
    }

    public Puzzle with(Picture other) {
        return new Puzzle(name, sets, goal, moves, shorthands, illegal, notation, Optional.of(other), extras);
    }

    public Puzzle with(Extras other) {
        return new Puzzle(name, sets, goal, moves, shorthands, illegal, notation, flatPicture, other);
    }

    /** A flat puzzle's name and rules alone. */
    public Puzzle plain() {
        return with(new Picture(grid(), picture().longNames())).with(Extras.NONE);
    }

    public List<Turn> turns(Metric metric) {
        List<Turn> turns = new ArrayList<>();
        for (Move move : moves) {
            int order = move.order();
            for (int steps = 1; steps < Math.max(2, order); steps++) {
                if (metric.allows(steps, order)) {
                    turns.add(Turn.clockwise(move, steps, order));
                }
            }
        }
        return turns;
    }

    /** Reads one of the metric's turns, in either case. {@code R12} will do for {@code R1^2}, unless it is a name. */
    public Turn parseTurn(String text, Metric metric) {
        String typed = Text.plain(text).trim();
        List<Turn> turns = turns(metric);
        for (String mark : List.of(Turn.POWER, "")) {
            for (Turn turn : turns) {
                if (turn.toString().replace(Turn.POWER, mark).equalsIgnoreCase(typed)) {
                    return turn;
                }
            }
        }
        throw new BadInput(Problem.BAD_CHOICE, text, Text.join(" ", turns));
    }

    public Position parsePosition(String text) {
        return parsePosition(text, new Notes());
    }

    public Position parsePosition(String text, Notes notes) {
        return notation.parse(this, text, notes);
    }

    public List<TypedLine> splitPositions(String list, Notes notes) {
        return notation.split(this, list, notes);
    }

    public String format(Position position) {
        return notation.format(this, position);
    }

    private static String hash(CharSequence text, int multiplier) {
        int hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * multiplier;
            hash ^= hash >>> 15;
        }
        String digits = Integer.toHexString(hash);
        return "0".repeat(Integer.SIZE / 4 - digits.length()) + digits;
    }
}
