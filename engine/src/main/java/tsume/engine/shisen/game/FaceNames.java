package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.NamedBoard;

/**
 * The names that a board was typed in, by face. A link holds the code points of each in hexadecimal, since then no
 * name needs an escape: {@code names=1f34e,41.42} is an apple and AB.
 */
public record FaceNames(Map<Integer, String> byFace) {
    public static final FaceNames NONE = new FaceNames(Map.of());

    private static final int LAST_ASCII = 127;
    private static final int LONGEST = 40;

    /** A board of plain letters and numbers keeps none, and so is the same game however it was typed. */
    public static FaceNames of(NamedBoard named) {
        Map<Integer, String> byFace = new LinkedHashMap<>();
        boolean plain = true;
        for (int face = 1; face <= Board.MAX_KIND; face++) {
            String name = named.names().get(face);
            if (name != null) {
                byFace.put(face, name);
                for (int i = 0; i < name.length(); i++) {
                    plain &= name.charAt(i) <= LAST_ASCII;
                }
            }
        }
        return plain ? NONE : new FaceNames(byFace);
    }

    static FaceNames parse(String code) {
        Map<Integer, String> byFace = new LinkedHashMap<>();
        List<String> written = Text.split(code, ",");
        for (int face = 1; face <= written.size(); face++) {
            StringBuilder name = new StringBuilder();
            for (String hex : Text.words(written.get(face - 1), ".")) {
                name.appendCodePoint(codePoint(hex));
            }
            if (face > Board.MAX_KIND || name.length() > LONGEST) {
                throw new BadInput(Problem.BAD_NAMES);
            }
            if (name.length() > 0) {
                byFace.put(face, name.toString());
            }
        }
        return new FaceNames(byFace);
    }

    String query() {
        List<String> written = new ArrayList<>();
        byFace.forEach((face, name) -> {
            while (written.size() < face - 1) {
                written.add("");
            }
            List<String> points = new ArrayList<>();
            for (int i = 0; i < name.length(); i += Character.charCount(name.codePointAt(i))) {
                points.add(Integer.toHexString(name.codePointAt(i)));
            }
            written.add(Text.join(".", points));
        });
        return written.isEmpty() ? "" : "&names=" + Text.join(",", written);
    }

    private static int codePoint(String hex) {
        int point = hex.length() <= 6 && Text.words(hex, "0123456789abcdef").isEmpty() ? Integer.parseInt(hex, 16) : 0;
        if (point < ' ' || point > Character.MAX_CODE_POINT) {
            throw new BadInput(Problem.BAD_NAMES);
        }
        return point;
    }
}
