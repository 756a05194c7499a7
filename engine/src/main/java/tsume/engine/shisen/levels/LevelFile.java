package tsume.engine.shisen.levels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import tsume.engine.BadInput;
import tsume.engine.Notes;
import tsume.engine.Params;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.shisen.Board;
import tsume.engine.shisen.Cell;
import tsume.engine.shisen.Dealer;
import tsume.engine.shisen.Layout;
import tsume.engine.shisen.NamedBoard;
import tsume.engine.shisen.Rules;
import tsume.engine.text.Symbols;
import tsume.engine.text.TypedLine;

/**
 * Reads and writes levels. A file is settings such as {@code slide: left}, and rows under {@code board:} or {@code
 * layout:}. In a pack each level starts with {@code level:} and its name. A plain board is a level too.
 */
public final class LevelFile {
    public static final int MAX_LEVELS = 1000;

    private static final int MAX_CHARACTERS = 1 << 20;

    private LevelFile() {}

    /** The levels of a text, at least one. */
    public static List<Level> read(String text, Notes notes) {
        List<Level> levels = new ArrayList<>();
        split(text).forEach(level -> levels.add(level.read(new Params(List.of()), notes)));
        return levels;
    }

    /** Only cuts a text into its levels, so that each can be read with options, and blamed for its own faults. */
    public static List<LevelText> split(String text) {
        List<TypedLine> lines = TypedLine.allOf(text, MAX_CHARACTERS);
        List<LevelText> levels = !lines.isEmpty() && lines.get(0).text().trim().startsWith("{")
                ? printedLevels(lines)
                : typedLevels(lines, TypedLine.linesOf(text));
        if (levels.size() > MAX_LEVELS) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, levels.size(), MAX_LEVELS);
        }
        return levels.isEmpty() ? List.of(LevelText.ofPlainBoard(text)) : levels;
    }

    /** One object, or one on each line. */
    private static List<LevelText> printedLevels(List<TypedLine> lines) {
        boolean whole = !lines.get(0).text().trim().endsWith("}");
        List<LevelText> levels = new ArrayList<>();
        for (int i = 0; i < (whole ? 1 : lines.size()); i++) {
            Optional<LevelText> level = JsonLevel.of(whole ? lines : lines.subList(i, i + 1));
            if (level.isEmpty()) {
                return List.of();
            }
            levels.add(level.get());
        }
        return levels;
    }

    private static List<LevelText> typedLevels(List<TypedLine> lines, List<String> asTyped) {
        List<LevelText> levels = new ArrayList<>();
        List<Setting> settings = new ArrayList<>();
        String name = "";
        boolean begun = false;
        for (TypedLine line : lines) {
            Setting setting = Setting.of(line);
            if (setting.key().equals("level")) {
                if (begun) {
                    levels.add(LevelText.of(name, settings));
                    settings = new ArrayList<>();
                }
                name = new TypedLine(1, "").valueAsTypedIn(asTyped.get(line.number() - 1), ":：");
            }
            begun |= setting.isAnyOf(LevelText.KEYS);
            settings.add(
                    setting.key().isEmpty() || setting.isAnyOf(LevelText.KEYS)
                            ? setting
                            : new Setting(LevelText.UNKNOWN, line));
        }
        if (begun) {
            levels.add(LevelText.of(name, settings));
        }
        return levels;
    }

    /** A pack, with a blank line between its levels. */
    public static String write(List<? extends Level> levels) {
        List<String> texts = new ArrayList<>();
        levels.forEach(level -> texts.add(write(level)));
        return Text.join("\n", texts);
    }

    /** Lines that {@link #read} gives back as the same level. They leave the standard rules unsaid. */
    public static String write(Level level) {
        List<String> lines = new ArrayList<>();
        String name = Text.join(" ", Text.words(level.name()));
        boolean plain = Text.split(name, "#\",;`").size() == 1;
        lines.add(("level: " + (plain ? name : TypedLine.quoted(name))).trim());
        if (level instanceof Level.Dealt dealt) {
            addRules(dealt.rules(), face -> Integer.toString(face), lines);
            addUnless(dealt.kinds() == Layout.IN_FOURS, "kinds: " + dealt.kinds(), lines);
            addUnless(dealt.dealer() == Dealer.SPREAD, "dealer: " + Text.keyword(dealt.dealer()), lines);
            addUnless(dealt.seed() == null, "seed: " + dealt.seed(), lines);
            addRows("layout:", dealt.layout().blanks(), face -> face == 0 ? "." : face > 0 ? "o" : "#", lines);
        } else {
            NamedBoard named = level.board();
            addRules(named.board().rules(), named::token, lines);
            addRows("board:", named.board(), named::token, lines);
        }
        return Text.join("\n", lines) + "\n";
    }

    private static void addRules(Rules rules, IntFunction<String> token, List<String> lines) {
        addUnless(rules.bends() == Rules.STANDARD.bends(), "bends: " + rules.bends(), lines);
        addUnless(rules.border() == Rules.STANDARD.border(), "border: " + Text.keyword(rules.border()), lines);
        addUnless(!rules.slides(), "slide: " + Text.keyword(rules.slide()), lines);
        for (List<Integer> group : rules.matching().groups()) {
            List<String> names = new ArrayList<>();
            group.forEach(face -> names.add(token.apply(face)));
            lines.add("same: " + Text.join(", ", names));
        }
    }

    private static void addRows(String heading, Board board, IntFunction<String> token, List<String> lines) {
        addUnless(board.walls().isEmpty(), "wall: " + token.apply(Board.WALL), lines);
        lines.add(heading);
        int widest = 0;
        for (Cell tile : board.tiles()) {
            widest = Math.max(widest, Symbols.of(token.apply(board.face(tile))).size());
        }
        for (int[] row : board.rows()) {
            List<String> cells = new ArrayList<>();
            for (int face : row) {
                String cell = token.apply(face);
                cells.add(" ".repeat(Math.max(0, widest - Symbols.of(cell).size())) + cell);
            }
            lines.add(Text.join(" ", cells));
        }
    }

    private static void addUnless(boolean usual, String line, List<String> lines) {
        if (!usual) {
            lines.add(line);
        }
    }
}
