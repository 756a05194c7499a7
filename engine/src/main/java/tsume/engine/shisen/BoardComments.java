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

/** {@code #} starts a comment, unless no prose follows it and its row is as long as the others. Then it is a tile. */
final class BoardComments {
    static final String GAPS = " \t,;\"/";

    private BoardComments() {}

    static List<TypedLine> without(List<TypedLine> lines, Legend legend, Notes notes) {
        List<String> words = new ArrayList<>();
        StringBuilder rest = new StringBuilder();
        int longest = 0;
        for (TypedLine line : lines) {
            List<String> ofLine = Text.words(line.text(), GAPS);
            words.addAll(ofLine);
            longest = Math.max(longest, ofLine.size());
            rest.append(line.uncommented().text());
        }
        Set<String> twinless = TileNames.twinless(words);
        Words tiles = new Words(rest.toString());
        List<TypedLine> kept = new ArrayList<>();
        for (TypedLine line : lines) {
            List<String> comment = Text.words(line.comment(), GAPS);
            List<String> fields = Text.split(line.comment(), ",;\t");
            boolean inOneField = fields.size() > 1 && !fields.get(0).trim().equals("#");
            boolean tooShort = line.uncommented().isBlank() && comment.size() < Math.min(3, longest - 1);
            boolean walled = comment.lastIndexOf("#") > 0;
            boolean prose = inOneField || tooShort || (!walled && tiles.lackAlphabetOf(line.comment()));
            for (String word : comment) {
                prose |= twinless.contains(word) && (walled ? Words.areIn(word) : !TileNames.isPlainlyOneCell(word));
            }
            kept.add(prose ? withoutComment(line, notes) : line);
        }
        kept.removeIf(TypedLine::isBlank);
        if (!isHashATile(BoardTitle.below(kept, legend, false, false, new Notes()))) {
            kept.replaceAll(line -> withoutComment(line, notes));
            kept.removeIf(TypedLine::isBlank);
        }
        return kept;
    }

    private static TypedLine withoutComment(TypedLine line, Notes notes) {
        if (!line.comment().isEmpty()) {
            notes.add(Note.Kind.COMMENT, line.number(), Text.trimmed(line.comment(), GAPS));
        }
        return line.uncommented();
    }

    private static boolean isHashATile(BoardRows board) {
        Set<Integer> plain = new HashSet<>();
        Set<Integer> marked = new HashSet<>();
        for (int y = 0; y < board.rows.size(); y++) {
            TypedLine row = board.rows.get(y);
            if (row.comment().lastIndexOf('#') > 1 && !Words.areIn(row.comment())) {
                return true;
            }
            if (!Text.trimmed(row.text(), GAPS).equals("#")) {
                (row.comment().isEmpty() ? plain : marked)
                        .add(board.cells.get(y).size());
            }
        }
        return plain.isEmpty() || plain.removeAll(marked);
    }
}
