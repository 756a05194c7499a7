package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;

/** Turns an object that a command printed with {@code --json} into a level file's settings. */
final class JsonLevel {
    /** The key under which the names of the walls' cells go. No typed line can have it. */
    static final String WALL_CELLS = "wall cells";

    /** The same for the name of a member that no command prints. */
    static final String STRANGER = "unknown member";

    /** What commands print beside a board, and the board does not depend on. */
    private static final String REMARKS =
            " board dealer seed game daily number chapter verdict randomWins games firstMoves"
                    + " winningFirstMoves undecidedFirstMoves parSeconds limitSeconds box unsure ";

    private JsonLevel() {}

    /** Nothing unless the lines are one object that has {@code rows} and {@code walls}. */
    static Optional<LevelText> of(List<TypedLine> lines) {
        StringBuilder joined = new StringBuilder();
        lines.forEach(line -> joined.append(line.text()).append(' '));
        String object = joined.toString().trim();
        if (!object.startsWith("{") || !object.endsWith("}")) {
            return Optional.empty();
        }
        int number = lines.get(0).number();
        List<Setting> settings = new ArrayList<>();
        String name = "";
        int needed = 2;
        for (String member : items(object)) {
            int colon = Math.max(0, member.indexOf(':'));
            String key = Text.trimmed(member.substring(0, colon), "\" ");
            String value =
                    member.substring(Math.min(colon + 1, member.length())).trim();
            needed -= key.equals("rows") || key.equals("walls") ? 1 : 0;
            switch (key) {
                case "rows" -> settings.add(new Setting("board", new TypedLine(number, value)));
                case "walls" -> settings.add(new Setting(WALL_CELLS, new TypedLine(number, bare(value))));
                case "bends", "border", "slide" -> settings.add(new Setting(key, new TypedLine(number, bare(value))));
                case "same" ->
                    items(value).forEach(group -> settings.add(new Setting(key, new TypedLine(number, bare(group)))));
                case "name" -> name = Text.trimmed(value, "\"").replace("\\\"", "\"");
                default -> {
                    if (!REMARKS.contains(" " + key + " ")) {
                        settings.add(new Setting(STRANGER, new TypedLine(number, key)));
                    }
                }
            }
        }
        return needed == 0 ? Optional.of(LevelText.of(name, settings)) : Optional.empty();
    }

    private static String bare(String value) {
        return Text.join(" ", Text.words(value, "[]\", \t"));
    }

    /** What the commas of one object or array set apart. */
    private static List<String> items(String list) {
        List<String> items = new ArrayList<>();
        int start = 1;
        int depth = 0;
        boolean quoted = false;
        for (int i = 1; i < list.length(); i++) {
            char c = list.charAt(i);
            if (quoted || c == '"') {
                quoted ^= c == '"';
                i += c == '\\' ? 1 : 0;
            } else if (depth == 0 && (c == ',' || i == list.length() - 1)) {
                items.add(list.substring(start, i).trim());
                start = i + 1;
            } else {
                depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            }
        }
        items.removeIf(String::isEmpty);
        return items;
    }
}
