package tsume.lab.twist.tws;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import tsume.lab.twist.Definition;
import tsume.lab.twist.Move;
import tsume.lab.twist.Permutation;
import tsume.lab.twist.PieceSet;
import tsume.lab.twist.State;

/** Writes a definition for twsearch, in the older notation that ksolve reads too. Aliases are left out. */
public final class TwsWriter {
    private TwsWriter() {}

    public static String write(Definition definition) {
        // The name is one word, and must not start a comment or a quote.
        String title = definition.name().replaceAll("[\\s\\p{Z},;\"“”＂#＃]", "_");
        List<String> lines = new ArrayList<>(List.of("Name " + title, ""));
        for (PieceSet set : definition.sets()) {
            lines.add("Set " + set.name() + " " + set.size() + " " + set.orientations());
        }
        lines.addAll(List.of("", "Solved"));
        for (PieceSet set : definition.sets()) {
            lines.add(set.name());
            lines.addAll(rows(set, definition.goal(), 1));
        }
        lines.add("End");
        Set<String> names = new HashSet<>();
        definition.moves().forEach(move -> names.add(move.name()));
        for (Move move : definition.moves()) {
            // A flat puzzle may call a ring x, which here would make it a rotation.
            String name = move.name();
            if (MoveNames.isRotation(name)) {
                do {
                    name += "_";
                } while (!names.add(name));
            }
            addMove(lines, name, move.permutation(), definition.sets());
        }
        for (Move shorthand : definition.shorthands()) {
            if (MoveNames.isRotation(shorthand.name())) {
                addMove(lines, shorthand.name(), shorthand.permutation(), definition.sets());
            }
        }
        return String.join("\n", lines) + "\n";
    }

    static List<String> rows(PieceSet set, State state, int firstNumber) {
        StringJoiner pieces = new StringJoiner(" ");
        StringJoiner twists = new StringJoiner(" ");
        for (int slot = 0; slot < set.size(); slot++) {
            pieces.add(Integer.toString(state.piece(set, slot) + firstNumber));
            twists.add(state.twist(set, slot) == State.ANY_TWIST ? "?" : Integer.toString(state.twist(set, slot)));
        }
        return set.orientations() == 1 ? List.of(pieces.toString()) : List.of(pieces.toString(), twists.toString());
    }

    private static void addMove(List<String> lines, String name, Permutation move, List<PieceSet> sets) {
        lines.addAll(List.of("", "Move " + name));
        Permutation sources = move.inverse();
        for (PieceSet set : sets) {
            State.Builder listed = new State.Builder(move.size());
            int[] source = new int[set.size()];
            int[] twistAtSource = new int[set.size()];
            for (int slot = 0; slot < set.size(); slot++) {
                int sticker = sources.image(set.sticker(slot, 0)) - set.firstSticker();
                source[slot] = sticker / set.orientations();
                twistAtSource[source[slot]] = sticker % set.orientations();
            }
            for (int slot = 0; slot < set.size(); slot++) {
                listed.put(set, slot, source[slot], twistAtSource[slot]);
            }
            lines.add(set.name());
            lines.addAll(rows(set, listed.build(), 1));
        }
        lines.add("End");
    }
}
