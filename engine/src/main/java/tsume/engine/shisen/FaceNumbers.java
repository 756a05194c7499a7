package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.Symbols;

/** The last step of reading a board: it gives each name its number, and the legend's names their meaning. */
final class FaceNumbers {
    private final Map<String, Integer> faceOfName = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final boolean numbered;

    private FaceNumbers(List<String> tiles) {
        tiles.removeIf(TileNames::isKindNumberOrEmpty);
        numbered = tiles.isEmpty();
    }

    static NamedBoard board(List<List<String>> cells, Legend legend, Notes notes) {
        List<List<String>> tiles = new ArrayList<>();
        for (List<String> row : cells) {
            List<String> unmarked = new ArrayList<>(row);
            unmarked.replaceAll(cell -> legend.marks(cell) ? "." : cell);
            tiles.add(unmarked);
        }
        TileNames.readNumbers(tiles, notes);
        TileNames.noteLikelyMarks(tiles, notes);
        FaceNumbers numbers = new FaceNumbers(TileNames.of(tiles));
        int[][] faces = new int[cells.size()][];
        for (int y = 0; y < faces.length; y++) {
            faces[y] = new int[cells.get(y).size()];
            for (int x = 0; x < faces[y].length; x++) {
                String cell = cells.get(y).get(x);
                faces[y][x] = legend.isWall(cell)
                        ? numbers.wall(cell)
                        : numbers.face(tiles.get(y).get(x));
            }
        }
        Board board = Board.of(faces);
        numbers.noteOtherCase(legend.walls(), notes);
        numbers.noteOtherCase(legend.empties(), notes);
        return new NamedBoard(board.under(Rules.STANDARD.with(numbers.matching(legend, notes))), numbers.names);
    }

    private int wall(String name) {
        names.putIfAbsent(Board.WALL, TileNames.plain(name));
        return Board.WALL;
    }

    private int face(String name) {
        if (TileNames.isEmpty(name)) {
            return 0;
        }
        String identity = Symbols.identity(name);
        int face = numbered ? Text.digits(name) : faceOfName.getOrDefault(identity, faceOfName.size() + 1);
        faceOfName.put(identity, face);
        names.putIfAbsent(face, name);
        return face;
    }

    /** A mark that a board does not use is no slip, unless the board has it in the other case. */
    private void noteOtherCase(List<String> marks, Notes notes) {
        for (int face = 1; face <= faceOfName.size(); face++) {
            for (String mark : marks) {
                String name = names.getOrDefault(face, "");
                if (name.equalsIgnoreCase(mark)) {
                    notes.add(Note.Kind.TILE, name);
                }
            }
        }
    }

    /** A group may name faces that have left the board, as one flower may before another. */
    private Matching matching(Legend legend, Notes notes) {
        List<String> absent = new ArrayList<>();
        List<List<Integer>> groups = new ArrayList<>();
        for (List<String> same : legend.same()) {
            List<Integer> group = new ArrayList<>();
            for (String name : same) {
                String plain = TileNames.plain(name);
                int face = faceOfName.getOrDefault(Symbols.identity(name), faceOfName.getOrDefault(plain, 0));
                if (face == 0 && !absent.contains(name)) {
                    absent.add(name);
                }
                boolean ownNumber = numbered && TileNames.isKindNumberOrEmpty(plain) && Text.digits(plain) > 0;
                // Even a face that is not there joins the groups that share it.
                group.add(face > 0 ? face : ownNumber ? Text.digits(plain) : -1 - absent.indexOf(name));
            }
            groups.add(group);
        }
        if (!absent.isEmpty()) {
            notes.add(Note.Kind.ABSENT_FACES, Text.join(", ", absent));
        }
        List<List<Integer>> joined = new ArrayList<>();
        for (List<Integer> group : new Matching(groups).groups()) {
            joined.add(new ArrayList<>(group));
        }
        joined.forEach(group -> group.removeIf(face -> face < 0));
        return new Matching(joined);
    }
}
