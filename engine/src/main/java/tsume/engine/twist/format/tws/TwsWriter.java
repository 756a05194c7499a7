package tsume.engine.twist.format.tws;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import tsume.engine.twist.model.Illegal;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Permutation;
import tsume.engine.twist.model.PieceSet;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;

/** Writes a definition for twsearch, in the older notation that ksolve reads too. Aliases are left out. */
public final class TwsWriter {
    private TwsWriter() {}

    public static String write(Puzzle puzzle) {
        // The name is one word, and must not start a comment or a quote.
        String title = puzzle.name().replaceAll("[\\s\\p{Z},;\"“”＂#＃]", "_");
        List<String> lines = new ArrayList<>(List.of("Name " + title, ""));
        for (PieceSet set : puzzle.sets()) {
            lines.add("Set " + set.name() + " " + set.size() + " " + set.orientations());
        }
        lines.addAll(List.of("", "Solved"));
        for (PieceSet set : puzzle.sets()) {
            lines.add(set.name());
            lines.addAll(rows(set, puzzle.goal(), 1));
        }
        lines.add("End");
        Set<String> names = new HashSet<>();
        puzzle.moves().forEach(move -> names.add(move.name()));
        for (Move move : puzzle.moves()) {
            // A flat puzzle may call a ring x, which here would make it a rotation.
            String name = move.name();
            if (TwsReader.isRotation(name)) {
                do {
                    name += "_";
                } while (!names.add(name));
            }
            addMove(lines, name, move.permutation(), puzzle.sets());
        }
        for (Move shorthand : puzzle.shorthands()) {
            if (TwsReader.isRotation(shorthand.name())) {
                addMove(lines, shorthand.name(), shorthand.permutation(), puzzle.sets());
            }
        }
        if (puzzle.hasIllegalPositions()) {
            lines.add("");
        }
        for (Illegal illegal : puzzle.illegal()) {
            lines.add("Illegal " + illegal.set().name() + " " + (illegal.slot() + 1) + " " + (illegal.piece() + 1));
        }
        return String.join("\n", lines) + "\n";
    }

    static List<String> rows(PieceSet set, Position position, int firstNumber) {
        StringJoiner pieces = new StringJoiner(" ");
        StringJoiner twists = new StringJoiner(" ");
        for (int slot = 0; slot < set.size(); slot++) {
            pieces.add(Integer.toString(set.piece(position, slot) + firstNumber));
            twists.add(
                    set.twist(position, slot) == PieceSet.ANY_TWIST
                            ? "?"
                            : Integer.toString(set.twist(position, slot)));
        }
        return set.orientations() == 1 ? List.of(pieces.toString()) : List.of(pieces.toString(), twists.toString());
    }

    private static void addMove(List<String> lines, String name, Permutation move, List<PieceSet> sets) {
        lines.addAll(List.of("", "Move " + name));
        Permutation sources = move.inverse();
        for (PieceSet named : sets) {
            // A move numbers every slot, even where a flat puzzle's pieces are fewer.
            PieceSet set = new PieceSet(named.name(), named.size(), named.orientations(), named.firstSticker());
            char[] listed = new char[move.size()];
            int[] source = new int[set.size()];
            int[] twistAtSource = new int[set.size()];
            for (int slot = 0; slot < set.size(); slot++) {
                int sticker = sources.image(set.sticker(slot, 0)) - set.firstSticker();
                source[slot] = sticker / set.orientations();
                twistAtSource[source[slot]] = sticker % set.orientations();
            }
            for (int slot = 0; slot < set.size(); slot++) {
                set.put(listed, slot, source[slot], twistAtSource[slot]);
            }
            lines.add(set.name());
            lines.addAll(rows(set, Position.of(listed), 1));
        }
        lines.add("End");
    }
}
