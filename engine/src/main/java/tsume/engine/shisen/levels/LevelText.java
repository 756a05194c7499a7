package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Rng;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.Legend;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.shisen.Size;
import tsume.engine.text.TypedLine;

/**
 * One level of a file, not yet read. It is read with options that have the names of its settings. An option adds to
 * {@code wall}, {@code empty} and {@code same}, and overrides any other setting with a note.
 */
public final class LevelText {
    static final String KEYS = "level, board, layout, bends, border, slide, wall, empty, same, kinds, dealer, seed";

    /** The key of a line that looks like a setting but is none. It keeps all its text. */
    static final String UNKNOWN = "?";

    private static final String REPEATABLE = "wall, empty, same";
    private static final String FOR_DEALING = "kinds, dealer, seed";

    private final String name;
    private final List<Setting> settings;

    /** The whole text, if it has no settings. */
    private final @Nullable String plainBoard;

    private LevelText(String name, List<Setting> settings, @Nullable String plainBoard) {
        this.name = name;
        this.settings = settings;
        this.plainBoard = plainBoard;
    }

    static LevelText of(String name, List<Setting> settings) {
        return new LevelText(name, settings, null);
    }

    static LevelText ofPlainBoard(String text) {
        return new LevelText("", List.of(), text);
    }

    public String name() {
        return name;
    }

    public Level read(Params options, Notes notes) {
        if (has("layout")) {
            return readAsLayout(options, notes);
        }
        Params params = merged(options, false, notes);
        return new Level.Fixed(
                name, withWallCells(rows(Legend.of(params), notes)).under(Rules.ofPaths(params)));
    }

    /** Also takes a board, for its shape. The faces that {@code same} names go by number, as they are dealt. */
    public Level.Dealt readAsLayout(Params options, Notes notes) {
        Params params = merged(options, true, notes);
        Legend legend = Legend.of(params);
        NamedBoard shape = withWallCells(rows(new Legend(legend.walls(), legend.empties(), List.of()), notes));
        noteSecondName(shape, notes);
        Level.Dealt level = dealing(name, new Layout(shape.board()), params);
        // A layout that cannot be filled is a fault of the file.
        var unused = level.unshuffled();
        return level;
    }

    /** Reads the rules, {@code kinds}, {@code dealer} and {@code seed}. */
    public static Level.Dealt dealing(String name, Layout layout, Params params) {
        return new Level.Dealt(
                name,
                layout,
                params.has("kinds") ? Text.number(params.get("kinds"), 1, Board.MAX_KIND) : Layout.IN_FOURS,
                Rules.of(params),
                Text.choice(params.get("dealer", "spread"), Dealer.values()),
                params.has("seed") ? Rng.parseSeed(params.get("seed")) : null);
    }

    private Params merged(Params options, boolean dealt, Notes notes) {
        List<String> items = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Setting setting : settings) {
            if (setting.isAnyOf("wall, empty")) {
                Legend.namesIn(valueOf(setting)).forEach(mark -> items.add(setting.key() + "=" + mark));
            } else if (setting.key().equals(JsonLevel.STRANGER)) {
                notes.add(Note.Kind.CODE, setting.line().text());
            } else if (setting.isAnyOf("same")) {
                items.add("same=" + valueOf(setting));
            } else if (setting.isAnyOf(KEYS) && !seen.add(setting.isAnyOf("layout") ? "board" : setting.key())) {
                throw new BadInput(Problem.LEVEL_REPEAT, setting.line().number(), setting.key());
            } else if (setting.isAnyOf(FOR_DEALING) && !dealt) {
                notes.add(Note.Kind.UNUSED_SETTING, setting.line().number(), setting.key());
            } else if (setting.isAnyOf("bends, border, slide, " + FOR_DEALING)) {
                String value = checkedValueOf(setting);
                String option = options.get(setting.key(), value);
                if (!option.equalsIgnoreCase(value)) {
                    notes.add(Note.Kind.OVERRIDDEN, setting.line().number(), setting.key(), value, option);
                }
                items.add(setting.key() + "=" + value);
            }
        }
        for (String key : Text.words(KEYS, ", ")) {
            options.all(key).forEach(value -> items.add(key + "=" + value));
        }
        return new Params(items);
    }

    private static String valueOf(Setting setting) {
        if (setting.value().isEmpty()) {
            throw new BadInput(Problem.LEVEL_VALUE, setting.line().number(), setting.key());
        }
        return setting.value();
    }

    private static String checkedValueOf(Setting setting) {
        String value = Text.trimmed(valueOf(setting), "\"");
        try {
            var unused = dealing("", Layout.of(new Size(2, 1)), new Params(List.of(setting.key() + "=" + value)));
        } catch (BadInput bad) {
            throw bad.onLine(setting.line().number());
        }
        return value;
    }

    private NamedBoard rows(Legend legend, Notes notes) {
        if (plainBoard != null) {
            return NamedBoard.parse(plainBoard, legend, notes);
        }
        // With no heading, what stands above the rows is left to the board's reader, which knows titles.
        boolean headed = has("board, layout");
        boolean below = !headed;
        List<TypedLine> rows = new ArrayList<>();
        for (Setting setting : settings) {
            TypedLine line = setting.line();
            if (setting.isAnyOf("board, layout")) {
                below = true;
                if (setting.isAnyOf("layout") && isSize(setting.value()) && rowsAfter(setting) == 0) {
                    return NamedBoard.numbered(
                            Layout.of(Size.parse(setting.value())).blanks());
                }
                if (!line.isBlank()) {
                    rows.add(line);
                }
            } else if (setting.isAnyOf(UNKNOWN)
                    && headed
                    && below
                    && !line.text().contains(": ")) {
                // A tile's name may hold a colon too.
                rows.add(line);
            } else if (setting.isAnyOf(UNKNOWN) && (headed || has("bends, border, slide, " + REPEATABLE))) {
                throw new BadInput(
                        Problem.LEVEL_LINE, line.number(), line.text().trim());
            } else if (setting.isAnyOf(UNKNOWN) || (setting.key().isEmpty() && below)) {
                if (headed || !rows.isEmpty() || !line.isBare()) {
                    rows.add(line);
                }
            } else if (setting.key().isEmpty()) {
                skipAboveTheRows(line, notes);
            }
        }
        return NamedBoard.parse(rows, legend, notes);
    }

    private int rowsAfter(Setting heading) {
        List<Setting> rows = new ArrayList<>(settings.subList(settings.indexOf(heading), settings.size()));
        rows.removeIf(row -> row.isAnyOf(KEYS) || row.line().isBare() || isComment(row.line()));
        return rows.size();
    }

    private void skipAboveTheRows(TypedLine line, Notes notes) {
        if (isComment(line) || line.isBare()) {
            return;
        }
        int first = 0;
        while (settings.get(first).key().isEmpty()) {
            first++;
        }
        String word = Text.words(line.text() + " .", Setting.PADDING + "=").get(0);
        if (line.number() > settings.get(first).line().number() || new Setting(word, line).isAnyOf(KEYS)) {
            throw new BadInput(Problem.LEVEL_LINE, line.number(), line.text().trim());
        }
        line.noteAsTitle(notes);
    }

    private static boolean isComment(TypedLine line) {
        return Text.trimmed(line.text(), Setting.PADDING + "\"").startsWith("#");
    }

    /** Any word could be a packed row, so beside its heading a layout's rows must be plainly several. */
    private static boolean isSize(String value) {
        return !value.isEmpty() && Text.split(value, "/[").size() == 1;
    }

    private NamedBoard withWallCells(NamedBoard named) {
        int[][] rows = named.board().rows();
        for (Setting setting : settings) {
            for (String wall : Text.words(setting.key().equals(JsonLevel.WALL_CELLS) ? setting.value() : "")) {
                Cell cell = Cell.parse(wall);
                if (named.board().kind(cell) != 0) {
                    throw new BadInput(Problem.TWO_MEANINGS, cell);
                }
                rows[cell.row() - 1][cell.column() - 1] = Board.WALL;
            }
        }
        return named.with(Board.of(rows).under(named.board().rules()));
    }

    /** Places need only one name, so of two the rarer was probably meant as a wall or a hole. */
    private static void noteSecondName(NamedBoard shape, Notes notes) {
        List<Integer> faces = new ArrayList<>();
        shape.board().tiles().forEach(tile -> faces.add(shape.board().face(tile)));
        if (new HashSet<>(faces).size() == 2) {
            List<Integer> others = new ArrayList<>(faces);
            others.removeIf(faces.get(0)::equals);
            notes.add(Note.Kind.TILE, shape.nameOf(2 * others.size() <= faces.size() ? others.get(0) : faces.get(0)));
        }
    }

    private boolean has(String keys) {
        boolean found = false;
        for (Setting setting : settings) {
            found |= setting.isAnyOf(keys);
        }
        return found;
    }
}
