package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tsume.engine.BadInput;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.twist.format.OptionalLine.Keyword;
import tsume.engine.twist.model.Extras;
import tsume.engine.twist.model.Geometry;
import tsume.engine.twist.model.Look;
import tsume.engine.twist.model.Metric;
import tsume.engine.twist.model.Move;
import tsume.engine.twist.model.Position;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Sampler;
import tsume.engine.twist.model.Symbol;
import tsume.engine.twist.picture.Layout;

/** Adds a definition's optional lines to its rules. What they say reaches pages and SVG, so each is checked strictly. */
final class OptionalLines {
    private static final int MAX_LISTED = 20;
    private static final int MOST_SHORTCUTS = 200;
    private static final int LEAST_SPACING = 20;
    private static final int MOST_SPACING = 400;
    private static final String KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    private final String text;
    private final Set<String> given = new HashSet<>();
    private final Map<String, String> titles = new LinkedHashMap<>();
    private final List<String> methods = new ArrayList<>();
    private final List<Extras.TurnKey> keys = new ArrayList<>();
    private Optional<Position> waypoint = Optional.empty();
    private Optional<String> usualMethod = Optional.empty();
    private Optional<String> storedAs = Optional.empty();
    private Sampler sampler = Sampler.OUTWARD;
    private int shortcuts;
    private Puzzle puzzle;

    /** @param text the whole definition */
    OptionalLines(Puzzle rules, String text) {
        puzzle = rules;
        this.text = text;
    }

    void add(OptionalLine line) {
        Keyword keyword = line.keyword();
        line.require(!line.words().isEmpty());
        String key = (keyword.word() + " " + line.subject()).trim();
        FlatReader.refuseRepeat(
                keyword != Keyword.METHOD && given.contains(key), line.typed().number(), key);
        switch (keyword) {
            case TITLE -> addTitle(line);
            case DISCS, TILT, SPACING -> puzzle = puzzle.with(puzzle.picture().with(geometry(line)));
            case COLOUR, SYMBOL, ALIAS -> puzzle = puzzle.with(puzzle.picture().with(look(line)));
            case WAYPOINT ->
                waypoint = Optional.of(puzzle.parsePosition(line.value().trim()));
            case METHOD, USUAL_METHOD -> addMethod(line);
            case COURSE -> shortcuts = Text.number(line.word(), 1, MOST_SHORTCUTS);
            case KEYS -> keys.addAll(keys(line));
            case ORDER -> sampler = Text.choice(line.word(), Sampler.values());
            case STORED_AS -> storedAs = Optional.of(line.word());
        }
        given.add(key);
    }

    Puzzle puzzle() {
        Layout layout = new Layout(puzzle);
        if (layout.piecesOverlap()) {
            throw new BadInput(Problem.DEFINITION_SPACING);
        }
        for (Move move : puzzle.moves()) {
            if (puzzle.picture().geometry().discs() && !layout.turnsAsADisc(move)) {
                throw new BadInput(Problem.DEFINITION_DISC, move.name());
            }
        }
        if (shortcuts > 0 && !puzzle.suitsACourse()) {
            throw new BadInput(Problem.COURSE_UNSUITED, Puzzle.MOST_COURSE_ARRANGEMENTS);
        }
        Optional<String> usual =
                usualMethod.isPresent() || methods.isEmpty() ? usualMethod : Optional.of(methods.get(0));
        return puzzle.with(new Extras(
                titles, waypoint, List.copyOf(methods), usual, shortcuts, List.copyOf(keys), sampler, storedAs));
    }

    private void addTitle(OptionalLine line) {
        line.require(Extras.LANGUAGES.contains(line.subject()));
        titles.put(line.subject(), FlatReader.nameOn(line.typed(), text));
    }

    private Geometry geometry(OptionalLine line) {
        Geometry old = puzzle.picture().geometry();
        if (line.keyword() == Keyword.SPACING) {
            List<String> words = line.words();
            line.require(words.size() <= 2);
            return new Geometry(
                    old.discs(),
                    old.tilted(),
                    Text.number(words.get(0), LEAST_SPACING, MOST_SPACING),
                    Text.number(words.get(words.size() - 1), LEAST_SPACING, MOST_SPACING));
        }
        return line.keyword() == Keyword.DISCS
                ? new Geometry(isFirst(line, "yes", "no"), old.tilted(), old.across(), old.down())
                : new Geometry(old.discs(), isFirst(line, "45", "0"), old.across(), old.down());
    }

    private static boolean isFirst(OptionalLine line, String first, String second) {
        line.require(line.word().equalsIgnoreCase(first) || line.word().equalsIgnoreCase(second));
        return line.word().equalsIgnoreCase(first);
    }

    private Look look(OptionalLine line) {
        line.require(!line.subject().isEmpty());
        Look old = puzzle.picture().look(PieceNames.of(puzzle).checkedPiece(line.subject()));
        return new Look(
                old.piece(),
                line.keyword() == Keyword.COLOUR ? colour(line) : old.colour(),
                line.keyword() == Keyword.SYMBOL
                        ? Optional.of(Text.choice(line.word(), Symbol.values()))
                        : old.symbol(),
                line.keyword() == Keyword.ALIAS ? aliases(line) : old.aliases());
    }

    private static String colour(OptionalLine line) {
        line.require(OptionalLine.isHexColour(line.word()));
        return "#" + line.word();
    }

    private List<String> aliases(OptionalLine line) {
        refuseMany(line.words().size());
        PieceNames names = PieceNames.of(puzzle);
        for (String alias : line.words()) {
            PieceNames.check(line.typed().number(), alias, "");
            FlatReader.refuseRepeat(names.isTaken(alias), line.typed().number(), alias);
        }
        return line.words();
    }

    private void addMethod(OptionalLine line) {
        refuseMany(methods.size() + 1);
        String stages = Text.join(",", Text.words(line.value().trim(), FlatReader.FIELD_BREAK));
        MethodNotation.read(puzzle, stages, puzzle.goal());
        methods.add(stages);
        if (line.keyword() == Keyword.USUAL_METHOD) {
            usualMethod = Optional.of(stages);
        }
    }

    private List<Extras.TurnKey> keys(OptionalLine line) {
        List<String> words = line.words();
        line.require(words.size() % 2 == 0);
        List<Extras.TurnKey> read = new ArrayList<>();
        Set<String> turns = new HashSet<>();
        Set<Character> taken = new HashSet<>();
        for (int i = 0; i < words.size(); i += 2) {
            String turn = puzzle.parseTurn(words.get(i), Metric.HALF).toString();
            char key = key(line, words.get(i + 1));
            FlatReader.refuseRepeat(!turns.add(turn), line.typed().number(), turn);
            FlatReader.refuseRepeat(!taken.add(key), line.typed().number(), words.get(i + 1));
            read.add(new Extras.TurnKey(turn, key));
        }
        return read;
    }

    private static char key(OptionalLine line, String word) {
        char key = Character.toUpperCase(word.charAt(0));
        line.require(word.length() == 1 && KEYS.indexOf(key) >= 0);
        return key;
    }

    private static void refuseMany(int count) {
        if (count > MAX_LISTED) {
            throw new BadInput(Problem.TOO_MANY_ITEMS, count, MAX_LISTED);
        }
    }
}
