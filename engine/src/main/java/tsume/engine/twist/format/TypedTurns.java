package tsume.engine.twist.format;

import java.util.ArrayList;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Note;
import tsume.engine.Notes;
import tsume.engine.Problem;
import tsume.engine.Text;
import tsume.engine.text.TypedLine;
import tsume.engine.twist.model.Puzzle;
import tsume.engine.twist.model.Turn;

/** Reads turns as cubers type them: {@code F (RUR'U')3 F' // a comment}. */
public final class TypedTurns {
    /** What repeating groups may bring a sequence to. */
    public static final int MAX_TURNS = 10_000;

    public static final int MAX_NESTING = 20;

    private static final String COMMENT = "//";
    private static final String REPEAT_MARKS = Turn.POWER + "*×x";
    private static final int WORDS_QUOTED = 8;

    private final Puzzle puzzle;
    private final MoveNames names;
    private final Notes notes;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Group> open = new ArrayList<>();

    private record Group(int firstTurn, TypedLine line) {}

    private TypedTurns(Puzzle puzzle, MoveNames names, Notes notes) {
        this.puzzle = puzzle;
        this.names = names;
        this.notes = notes;
    }

    /** Of an argument or a field, so a refusal names no line. */
    public static List<Turn> read(Puzzle puzzle, String text, Notes notes) {
        List<TypedLine> lines = uncommented(text, notes);
        lines.replaceAll(line -> new TypedLine(0, line.text()));
        return read(puzzle, MoveNames.of(puzzle), lines, notes);
    }

    /** Of {@link #uncommented} lines. A group may span several. */
    public static List<Turn> read(Puzzle puzzle, MoveNames names, List<TypedLine> lines, Notes notes) {
        TypedTurns reader = new TypedTurns(puzzle, names, notes);
        for (TypedLine line : lines) {
            try {
                reader.withCountsJoined(
                                Text.words(line.text().replace("->", " ").replace('→', ' ')))
                        .forEach(word -> reader.word(word, line));
            } catch (BadInput bad) {
                throw bad.onLine(line.number());
            }
        }
        if (!reader.open.isEmpty()) {
            TypedLine line = reader.open.get(0).line();
            throw new BadInput(Problem.UNMATCHED_BRACKET, line.text()).onLine(line.number());
        }
        return reader.turns;
    }

    /** The lines that hold more than a comment, with one space between their words. */
    public static List<TypedLine> uncommented(String text, Notes notes) {
        List<TypedLine> typed = TypedLine.allOf(text, text.length());
        TypedLine.noteComments(typed, line -> line.hasComment() || commentIn(line.text()) >= 0, notes);
        List<TypedLine> lines = new ArrayList<>();
        for (TypedLine line : typed) {
            String words = Text.join(" ", Text.words(Text.join(" ", line.uncommentedFields()), " \t,;"));
            int comment = commentIn(words);
            String kept = comment < 0 ? words : words.substring(0, comment).trim();
            if (!kept.isEmpty()) {
                lines.add(new TypedLine(line.number(), kept));
            }
        }
        return lines;
    }

    /** Whether a word is made of turns and brackets, in one way or several. */
    public static boolean holdsTurns(String word, MoveNames names) {
        List<String> parts = Text.words(respelled(word), "()");
        return !parts.isEmpty() && !Readings.of(parts.get(0), names).isEmpty();
    }

    /** Between the numbers of a position, slashes only set rows apart. */
    private static int commentIn(String line) {
        int comment = line.indexOf(COMMENT);
        boolean rows = comment > 0 && Text.words(line, "0123456789?/ \t,;\"").isEmpty();
        return rows ? -1 : comment;
    }

    private static String respelled(String word) {
        return word.replace('`', '\'').replace('ʹ', '\'').replace('²', '2').replace('³', '3');
    }

    /** Closes up {@code (R U) 3}, {@code (R U) x3} and {@code (R U) * 3}. */
    private List<String> withCountsJoined(List<String> words) {
        List<String> joined = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (word.endsWith(")")
                    && i + 1 < words.size()
                    && names.findInEitherCase(word).isEmpty()) {
                String next = words.get(i + 1);
                // Cubers rotate by x2 but never by x3, which closed up is a count, or else ambiguous.
                boolean rotation = next.startsWith("x") && !puzzle.isFlat();
                boolean turn = rotation
                        ? next.equals("x2")
                        : names.findInEitherCase(next).isPresent();
                if (isCount(next) && !turn) {
                    word += words.get(++i);
                } else if (i + 2 < words.size() && REPEAT_MARKS.contains(next) && isCount(next + words.get(i + 2))) {
                    word += Turn.POWER + words.get(i + 2);
                    i += 2;
                }
            }
            joined.add(word);
        }
        return joined;
    }

    private static boolean isCount(String word) {
        String digits = word.isEmpty() || REPEAT_MARKS.indexOf(word.charAt(0)) < 0 ? word : word.substring(1);
        return !digits.isEmpty() && Text.words(digits, "0123456789").isEmpty();
    }

    private void word(String typed, TypedLine line) {
        // A definition may put any of the marks into a name.
        if (names.findInEitherCase(typed).isPresent()) {
            add(typed);
            return;
        }
        String word = respelled(typed);
        int start = 0;
        for (int end = 0; end <= word.length(); end++) {
            if (end == word.length() || word.charAt(end) == '(' || word.charAt(end) == ')') {
                String text = word.substring(start, end);
                if (start > 0 && word.charAt(start - 1) == ')') {
                    close(text, line);
                } else {
                    only(text, Readings.of(text, names)).forEach(this::add);
                }
                if (word.startsWith("(", end)) {
                    open.add(new Group(turns.size(), line));
                    limit(open.size() <= MAX_NESTING);
                }
                start = end + 1;
            }
        }
    }

    /** What follows a closing bracket may be its count, further turns or both. */
    private void close(String text, TypedLine line) {
        if (open.isEmpty()) {
            throw new BadInput(Problem.UNMATCHED_BRACKET, line.text());
        }
        limit(!isCount(text) || text.length() <= MoveNames.LONGEST_COUNT);
        List<List<String>> readings = new ArrayList<>();
        for (int end = Math.min(text.length(), "^'".length() + MoveNames.LONGEST_COUNT); end >= 0; end--) {
            String closing = withPowerMark(")" + text.substring(0, end));
            if (MoveNames.bases(closing).contains(")")) {
                for (List<String> rest : Readings.of(text.substring(end), names)) {
                    List<String> words = new ArrayList<>(List.of(closing.replace(Turn.POWER, "")));
                    words.addAll(rest);
                    readings.add(words);
                }
            }
        }
        List<String> words = only(")" + text, readings);
        repeat(
                open.remove(open.size() - 1).firstTurn(),
                MoveNames.signedCount(words.get(0).substring(1)));
        words.subList(1, words.size()).forEach(this::add);
    }

    private static String withPowerMark(String closing) {
        boolean marked = closing.length() > 1 && REPEAT_MARKS.indexOf(closing.charAt(1)) >= 0;
        return marked ? ")" + Turn.POWER + closing.substring(2) : closing;
    }

    private void repeat(int firstTurn, int signedCount) {
        List<Turn> group = new ArrayList<>();
        while (turns.size() > firstTurn) {
            group.add(turns.remove(turns.size() - 1));
        }
        int count = Math.abs(signedCount);
        limit(group.isEmpty() || count <= (MAX_TURNS - firstTurn) / group.size());
        for (int i = 0; i < count * group.size(); i++) {
            int at = i % group.size();
            turns.add(signedCount < 0 ? group.get(at).inverse() : group.get(group.size() - 1 - at));
        }
    }

    private List<String> only(String text, List<List<String>> readings) {
        if (readings.isEmpty()) {
            throw new BadInput(Problem.UNKNOWN_TURN, text, puzzle.moves().get(0).name());
        }
        if (readings.size() > 1) {
            List<String> one = readings.get(0);
            List<String> other = readings.get(1);
            int same = 0;
            while (one.get(same).equals(other.get(same))) {
                same++;
            }
            // A quote is cut short, so it must start near the difference.
            int from = same < WORDS_QUOTED ? 0 : same;
            throw new BadInput(Problem.AMBIGUOUS_TURNS, text, quote(one, from), quote(other, from));
        }
        return readings.get(0);
    }

    private static String quote(List<String> words, int from) {
        return (from == 0 ? "" : "… ") + Text.join(" ", words.subList(from, words.size()));
    }

    private void add(String word) {
        Turn turn = names.findInEitherCase(word).orElseThrow();
        // To cubers, r and R are different moves.
        if (!puzzle.isFlat() && names.find(word).isEmpty()) {
            notes.add(Note.Kind.MOVE, word, turn);
        }
        turns.add(turn);
    }

    private static void limit(boolean kept) {
        if (!kept) {
            throw new BadInput(Problem.GROUPS_TOO_LARGE, MAX_TURNS, MAX_NESTING);
        }
    }
}
