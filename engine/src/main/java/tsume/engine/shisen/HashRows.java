package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.text.Words;

/**
 * Tells comments from rows where the legend makes {@code #} a cell. Then a comment must hold a word that is no tile, and
 * starts at the last hash before it.
 */
final class HashRows {
    private static final String GAPS = BoardComments.GAPS + "'[]{}()|";

    private final Legend legend;
    private final Set<String> twinless;
    private final Words alphabets;

    private HashRows(List<TypedLine> lines, Legend legend) {
        this.legend = legend;
        List<String> words = new ArrayList<>();
        List<String> tiles = new ArrayList<>();
        for (TypedLine line : lines) {
            words.addAll(wordsOf(line.text()));
            // What stands before any hash is surely tiles, and so is the first name after a row's opening walls.
            tiles.addAll(wordsOf(line.uncommented().text()));
            List<String> names = Text.words(line.text(), GAPS);
            names.removeIf(name -> legend.marks(name) || TileNames.isEmpty(name));
            tiles.addAll(wordsOf(names.isEmpty() ? "" : names.get(0)));
        }
        twinless = TileNames.twinless(words);
        tiles.removeIf(twinless::contains);
        alphabets = new Words(Text.join("", tiles));
    }

    static List<TypedLine> withoutComments(List<TypedLine> lines, Legend legend, Notes notes) {
        HashRows reader = new HashRows(lines, legend);
        Set<Integer> widths = new HashSet<>();
        for (TypedLine line : lines) {
            if (reader.commentIn(line).isEmpty()) {
                widths.add(Text.words(line.text(), GAPS).size());
            }
        }
        List<TypedLine> kept = new ArrayList<>();
        for (TypedLine line : lines) {
            String comment = reader.commentIn(line);
            if (comment.isEmpty() || reader.couldBeMistypedRows(line, comment, widths)) {
                kept.add(line);
                continue;
            }
            notes.add(Note.Kind.COMMENT, line.number(), Text.trimmed(comment, BoardComments.GAPS));
            String rest = line.text().substring(0, line.text().length() - comment.length());
            if (!Text.words(rest, BoardComments.GAPS).isEmpty()) {
                kept.add(new TypedLine(line.number(), rest));
            }
        }
        return kept;
    }

    private String commentIn(TypedLine line) {
        String rest = line.comment();
        while (!rest.isEmpty()) {
            int next = rest.indexOf(" # ", rest.indexOf('#'));
            for (String word : wordsOf(next < 0 ? rest : rest.substring(0, next))) {
                if (twinless.contains(word) || alphabets.lackAlphabetOf(word)) {
                    return rest;
                }
            }
            rest = next < 0 ? "" : rest.substring(next + 1);
        }
        return "";
    }

    private boolean couldBeMistypedRows(TypedLine line, String comment, Set<Integer> widths) {
        boolean foreign = false;
        for (String word : wordsOf(comment)) {
            foreign |= twinless.contains(word) && alphabets.lackAlphabetOf(word);
        }
        Set<Integer> ofRows = new HashSet<>();
        line.rows().forEach(row -> ofRows.add(Text.words(row.text(), GAPS).size()));
        return !foreign && ofRows.size() == 1 && (line.rows().size() > 1 || widths.containsAll(ofRows));
    }

    /** Those that could as well be prose as tiles. */
    private List<String> wordsOf(String text) {
        List<String> words = Text.words(text, GAPS);
        words.replaceAll(legend::meaning);
        words.removeIf(word -> TileNames.isPlainlyOneCell(word) || Text.value(word) >= 0);
        return words;
    }
}
